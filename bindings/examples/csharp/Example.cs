// In the archive's folder:
//   mcs -r:System.Runtime.Serialization -r:System.Xml.Linq -out:example.exe csharp/Unshuffle.cs examples/csharp/Example.cs
//   LD_LIBRARY_PATH=lib mono example.exe

using System;
using System.Threading.Tasks;
using Unshuffle;

static class Example
{
    static void Main() => Play().GetAwaiter().GetResult();

    // In Unity this could be `async void Start()`, and in Godot `async void _Ready()`.
    static async Task Play()
    {
        Puzzle puzzle = await Puzzles.GenerateAsync(new Recipe(Games.Gridlock, "42").With("grade", 4));
        Console.WriteLine($"{puzzle.Board.Pieces.Count} cars, par {puzzle.Report.Par}: {puzzle.Code}");

        Board board = puzzle.Board;
        foreach (Move move in puzzle.Solution)
        {
            Applied applied = Puzzles.Apply(board, move);
            board = applied.Board;
            Console.WriteLine($"Car {move.Piece} to {move.To}{(applied.Won ? ": won" : "")}");
        }

        Solved klotski = await Puzzles.SolveAsync(Games.Klotski, "BAAC/BAAC/DFFE/DGHE/I..J");
        Console.WriteLine($"Klotski takes {klotski.Report.Par} moves");

        try
        {
            await Puzzles.GenerateAsync(new Recipe(Games.Tiles).With("width", 99));
        }
        catch (UnshuffleException error)
        {
            Console.WriteLine($"Refused: {error.Message}");
        }
    }
}
