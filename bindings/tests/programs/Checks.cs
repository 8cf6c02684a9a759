// What a C# program may do. It throws if the binding does not hold.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Unshuffle;

static class Checks
{
    sealed class Listener : IProgress<WorkProgress>
    {
        public Action<WorkProgress> Hear;

        public void Report(WorkProgress progress) => Hear(progress);
    }

    static void Main()
    {
        // A decimal comma must not reach the JSON.
        CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("de-DE");
        TypedMovesWinEveryGame();
        BoardsAreTyped();
        DialsKeepTheirValues();
        WorkIsOffTheCallingThreadAndCanBeCancelled();
        WhatAListenerThrowsFailsItsTask();
    }

    static void Check(bool holds, string rule)
    {
        if (!holds) throw new Exception($"not so: {rule}");
    }

    static Puzzle Make(string game) => Puzzles.GenerateAsync(new Recipe(game, "1").With("grade", 2)).Result;

    static Move Rebuilt(Move move)
    {
        if (move.Direction != null) return Move.Tiles(move.Direction);
        if (move.To != null) return Move.Block(move.Piece.Value, move.To.Value);
        if (move.Piece != null) return Move.Arrow(move.Piece.Value);
        if (move.TilePair != null) return Move.Mahjong(move.TilePair[0], move.TilePair[1]);
        return Move.Connect(move.CellPair[0], move.CellPair[1]);
    }

    static void TypedMovesWinEveryGame()
    {
        foreach (var game in typeof(Games).GetFields().Select(field => (string)field.GetValue(null)))
        {
            var puzzle = Puzzle.FromJson(Make(game).ToJson());
            Applied applied = null;
            foreach (var move in puzzle.Solution) applied = Puzzles.Apply(applied?.Board ?? puzzle.Board, Rebuilt(move));
            Check(applied.Won && !applied.Stuck && puzzle.Report.Grade == 2, $"{game} is won");
            Check(Puzzles.Verify(puzzle.Code).Steps == puzzle.Solution.Count, $"{game} verifies");
        }
    }

    static void BoardsAreTyped()
    {
        var tiles = Puzzles.SolveAsync(Games.Tiles, "2 1 3/4 5 0").Result;
        Check(tiles.Status == SolveStatus.Unsolvable && tiles.Solution == null, "a swap cannot be solved");
        Check(tiles.Board.Width == 3 && tiles.Board.Numbers.SequenceEqual(new[] { 2, 1, 3, 4, 5, 0 }), "tiles");

        var klotski = Puzzles.SolveAsync(Games.Klotski, "BAAC/BAAC/DFFE/DGHE/I..J", budget: 10).Result;
        var hero = klotski.Board.Pieces[0];
        Check(klotski.Status == SolveStatus.GaveUp && klotski.Report.BudgetSpent, "a budget ends a search");
        Check(hero.At.Equals(new Cell(0, 1)) && hero.Size.Equals(new Cell(2, 2)), "the hero");
        Check(klotski.Board.Target.Equals(new Cell(3, 1)), "the target");
        Check(Puzzles.SolveAsync(klotski.Board, metric: "step").Result.Report.Par == 116, "a metric");
        var stages = Puzzles.SolveAsync(klotski.Board, stages: true).Result.Stages;
        Check(stages.Sum(it => it.Moves) == 81 && stages.Last().To.Equals(klotski.Board.Target), "stages");
        var byRows = Puzzles.SolveAsync(Games.Tiles, "8 6 7/2 5 4/3 0 1", stages: true, method: true).Result;
        Check(byRows.Report.Par == null && byRows.Stages[0].Tiles[0] == 1, "the method");

        var clear = Make(Games.Clear);
        var first = clear.Solution[0];
        Check(clear.Board.Pieces.All(it => it.Arrow != null && it.At.Equals(it.Cells[0])), "arrows");
        Check(Puzzles.Apply(clear.Board, first).Board.Pieces[first.Piece.Value] == null, "an arrow leaves");
        Check(Make(Games.Mahjong).Board.Pieces.All(it => it.Face.Contains("-")), "tiles have faces");
        var connect = Make(Games.Connect).Board;
        Check(connect.Faces.Count == connect.Width * connect.Height, "faces fill the grid");
    }

    static void DialsKeepTheirValues()
    {
        var recipe = new Recipe(Games.Clear).With("fill", 0.1).With("fill", 0.3f).With("unique", false).With("shape", "x");
        var expected = "{\"game\":\"clear\",\"seed\":null,\"fill\":0.3,\"unique\":false,\"shape\":\"x\"}";
        Check(recipe.ToJson() == expected, recipe.ToJson());
        var seeds = Enumerable.Range(0, 3).Select(_ => Puzzles.GenerateAsync(new Recipe(Games.Clear)).Result.Recipe.Seed);
        Check(seeds.Distinct().Count() > 1, "a missing seed is drawn");
    }

    static void WorkIsOffTheCallingThreadAndCanBeCancelled()
    {
        var cancel = new CancellationTokenSource();
        var caller = Thread.CurrentThread;
        var levels = new List<int>();
        var listener = new Listener();
        listener.Hear = progress =>
        {
            Check(Thread.CurrentThread != caller && progress.Attempt > 0, "a generator on another thread");
            levels.Add(progress.Level);
            GC.Collect();
            if (progress.Level == 3) cancel.Cancel();
        };
        var task = Puzzles.CampaignAsync(new Recipe(Games.Clear, "1"), progress: listener, cancel: cancel.Token);
        Task.WaitAny(task);
        Check(task.IsCanceled && levels.Distinct().SequenceEqual(new[] { 0, 1, 2, 3 }), $"cancelled: {task.Exception}");
    }

    static void WhatAListenerThrowsFailsItsTask()
    {
        var listener = new Listener { Hear = _ => { throw new FormatException(); } };
        var task = Puzzles.GenerateAsync(new Recipe(Games.Clear), listener);
        Task.WaitAny(task);
        Check(task.Exception.InnerException is FormatException, "the listener's own exception");
    }
}
