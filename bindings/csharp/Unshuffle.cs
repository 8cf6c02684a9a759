// Unshuffle's generators and solvers, over its C library. embedding.md says where the files go.
// It needs only .NET Standard 2.0, and uses no reflection, which IL2CPP could strip.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using System.Xml;
using System.Xml.Linq;
using Unshuffle.Internal;

namespace Unshuffle
{
    /// <summary>The calls, which any thread may make. Those that can take long run on the thread pool.</summary>
    public static class Puzzles
    {
        /// <summary>Makes the puzzle that a recipe describes.</summary>
        public static Task<Puzzle> GenerateAsync(
            Recipe recipe, IProgress<WorkProgress> progress = null, CancellationToken cancel = default(CancellationToken))
        {
            return Work.Start(Native.unshuffle_generate, recipe.Json, json => new Puzzle(json), progress, cancel);
        }

        /// <summary>Makes levels that rise through the grades. The recipe's dials hold for them all.</summary>
        public static Task<Puzzle[]> CampaignAsync(
            Recipe recipe, int count = 50, int fromGrade = 1, int toGrade = 10,
            IProgress<WorkProgress> progress = null, CancellationToken cancel = default(CancellationToken))
        {
            var request = new Json { ["recipe"] = recipe.Json, ["count"] = count, ["from"] = fromGrade, ["to"] = toGrade };
            return Work.Start(
                Native.unshuffle_campaign, request, pack => pack["puzzles"].Map(it => new Puzzle(it)), progress, cancel);
        }

        /// <summary>Searches a board. The metric is "path", "slide" or "step".</summary>
        public static Task<Solved> SolveAsync(
            Board board, long? budget = null, string metric = null,
            IProgress<WorkProgress> progress = null, CancellationToken cancel = default(CancellationToken),
            bool stages = false, bool method = false)
        {
            return SolveAsync(board.Game, board.ToJson(), budget, metric, progress, cancel, stages: stages, method: method);
        }

        /// <summary>
        /// Searches a board that is text, such as "8 6 7/2 5 4/3 0 1", JSON or a code. The hero is a piece's
        /// letter, and the goal of sliding tiles "blank-first", "snail" or a board. The method solves tiles as
        /// people do, a row at a time.
        /// </summary>
        public static Task<Solved> SolveAsync(
            string game, string board, long? budget = null, string metric = null,
            IProgress<WorkProgress> progress = null, CancellationToken cancel = default(CancellationToken),
            string hero = null, Cell? target = null, string goal = null, bool stages = false, bool method = false)
        {
            var request = new Json
            {
                ["game"] = game, ["board"] = board, ["budget"] = budget, ["metric"] = metric,
                ["hero"] = hero, ["goal"] = goal, ["stages"] = stages, ["method"] = method,
                ["target"] = target.HasValue ? Json.List(target.Value.Row, target.Value.Column) : (Json)(string)null,
            };
            return Work.Start(Native.unshuffle_solve, request, json => new Solved(json), progress, cancel);
        }

        /// <summary>Replays the solution in a code, a link or puzzle JSON. One that does not win is no error.</summary>
        public static Verdict Verify(string codeOrPuzzle)
        {
            var status = Native.unshuffle_verify(Native.Utf8(codeOrPuzzle), out IntPtr text);
            return new Verdict(Native.Answer(status, text));
        }

        /// <summary>The board after a move. If the rules refuse it, the exception says what is in its way.</summary>
        public static Applied Apply(Board board, Move move)
        {
            var request = new Json { ["game"] = board.Game, ["board"] = board.Json, ["move"] = move.Json };
            var status = Native.unshuffle_apply(Native.Utf8(request.ToString()), out IntPtr text);
            return new Applied(board.Game, Native.Answer(status, text));
        }
    }

    /// <summary>The names of the games.</summary>
    public static class Games
    {
        public const string Tiles = "tiles";
        public const string Gridlock = "gridlock";
        public const string Klotski = "klotski";
        public const string Clear = "clear";
        public const string Clear3D = "clear-3d";
        public const string ClearSnakes = "clear-snakes";
        public const string Mahjong = "mahjong";
        public const string Connect = "connect";
    }

    /// <summary>Bad input, with the engine's message.</summary>
    public sealed class UnshuffleException : Exception
    {
        internal UnshuffleException(string message) : base(message) { }
    }

    /// <summary>A value that keeps its JSON, which is the same in every binding.</summary>
    public abstract class JsonBacked
    {
        internal readonly Json Json;

        internal JsonBacked(Json json) { Json = json; }

        public string ToJson() => Json.ToString();
    }

    /// <summary>Everything that decides a puzzle. generating.md lists the dials.</summary>
    public sealed class Recipe : JsonBacked
    {
        /// <summary>Without a seed, one is drawn.</summary>
        public Recipe(string game, string seed = null) : base(new Json { ["game"] = game, ["seed"] = seed }) { }

        internal Recipe(Json json) : base(json) { }

        public static Recipe FromJson(string json) => new Recipe(Json.Parse(json));

        public string Game => Json["game"].Text;
        public string Seed => Json["seed"].Text;

        /// <summary>A copy with a dial set.</summary>
        public Recipe With(string dial, long value) => WithJson(dial, value);
        public Recipe With(string dial, bool value) => WithJson(dial, value);
        public Recipe With(string dial, string value) => WithJson(dial, value);
        // Through decimal, 0.3f is 0.3 and not 0.30000001, and so gives the board that 0.3 gives elsewhere.
        public Recipe With(string dial, float value) => WithJson(dial, (double)(decimal)value);
        public Recipe With(string dial, double value) => WithJson(dial, value);

        Recipe WithJson(string dial, Json value)
        {
            var copy = Json.Parse(ToJson());
            copy[dial] = value;
            return new Recipe(copy);
        }
    }

    /// <summary>A starting board and a solution that wins it.</summary>
    public sealed class Puzzle : JsonBacked
    {
        internal Puzzle(Json json) : base(json)
        {
            Board = new Board(json["game"].Text, json["board"]);
            Solution = json["solution"].Map(it => new Move(it));
        }

        /// <summary>Opens what <see cref="JsonBacked.ToJson"/> gave, and verifies it.</summary>
        public static Puzzle FromJson(string json)
        {
            var verdict = Puzzles.Verify(json);
            if (!verdict.Valid) throw new UnshuffleException(verdict.Reason);
            return new Puzzle(Json.Parse(json));
        }

        public Board Board { get; }
        public IReadOnlyList<Move> Solution { get; }
        public Recipe Recipe => Json["recipe"].IsNull ? null : new Recipe(Json["recipe"]);
        public Report Report => new Report(Json["report"]);
        /// <summary>The whole puzzle as short URL-safe text.</summary>
        public string Code => Json["code"].Text;
    }

    /// <summary>A named list of puzzles, as the Studio and the command line save it.</summary>
    public sealed class Pack : JsonBacked
    {
        Pack(Json json) : base(json) { Puzzles = json["puzzles"].Map(it => new Puzzle(it)); }

        /// <summary>Needs no native library, and so serves a web build. It verifies nothing.</summary>
        public static Pack FromJson(string text)
        {
            Json json;
            try
            {
                json = Json.Parse(text.TrimStart('\uFEFF'));
            }
            catch (XmlException)
            {
                throw new UnshuffleException("this is not a pack: its JSON is damaged");
            }
            if (json["puzzles"].IsNull) throw new UnshuffleException("this is not a pack: it has no “puzzles”");
            if (json["format"].Int != 1) throw new UnshuffleException("this file reads only packs of format 1");
            return new Pack(json);
        }

        public string Name => Json["name"].Text;
        public IReadOnlyList<Puzzle> Puzzles { get; }
    }

    /// <summary>A position. Lists that its game lacks are empty, and a piece or face that has left is null.</summary>
    public sealed class Board : JsonBacked
    {
        internal Board(string game, Json json) : base(json)
        {
            Game = game;
            Numbers = game == Games.Tiles ? json["cells"].Map(it => it.Int.Value) : new int[0];
            Faces = game == Games.Connect ? json["cells"].Map(it => it.Text) : new string[0];
            Pieces = json[game == Games.Mahjong ? "tiles" : "pieces"].Map(it => it.IsNull ? null : new Piece(it));
            Walls = json["walls"].Map(Cell.Read);
            Plates = json["plates"].Map(Cell.Read);
        }

        public string Game { get; }
        /// <summary>0 in Mahjong, whose tiles lie anywhere.</summary>
        public int Width => Json["width"].Int ?? 0;
        public int Height => Json["height"].Int ?? 0;
        public int Depth => Json["depth"].Int ?? 1;
        /// <summary>Sliding tiles by rows, with 0 for the blank.</summary>
        public IReadOnlyList<int> Numbers { get; }
        /// <summary>Connect's faces by rows.</summary>
        public IReadOnlyList<string> Faces { get; }
        /// <summary>Blocks with the hero first, arrows, or Mahjong tiles.</summary>
        public IReadOnlyList<Piece> Pieces { get; }
        public IReadOnlyList<Cell> Walls { get; }
        public IReadOnlyList<Cell> Plates { get; }
        /// <summary>Where the hero's top-left cell must go.</summary>
        public Cell? Target => Cell.ReadOptional(Json["target"]);
        /// <summary>How Connect's tiles close up.</summary>
        public string Slide => Json["slide"].Text;
    }

    /// <summary>A block, an arrow or a Mahjong tile.</summary>
    public sealed class Piece : JsonBacked
    {
        internal Piece(Json json) : base(json) { Cells = json["cells"].Map(Cell.Read); }

        /// <summary>The top left of a block, or in half tiles of a tile; the head of an arrow.</summary>
        public Cell At => Cell.ReadOptional(Json["at"]) ?? Cells[0];
        /// <summary>A block's rows and columns.</summary>
        public Cell? Size => Cell.ReadOptional(Json["size"]);
        /// <summary>An arrow's cells, head first.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>One step of the way that an arrow leaves.</summary>
        public Cell? Arrow => Cell.ReadOptional(Json["arrow"]);
        /// <summary>What a Mahjong tile shows, such as "dots-3".</summary>
        public string Face => Json["face"].Text;
    }

    /// <summary>A place from zero at the top left, or a size or a step.</summary>
    public struct Cell
    {
        public readonly int Row;
        public readonly int Column;
        public readonly int Layer;

        public Cell(int row, int column, int layer = 0)
        {
            Row = row;
            Column = column;
            Layer = layer;
        }

        public override string ToString() => $"({Row}, {Column}, {Layer})";

        internal static Cell Read(Json json)
        {
            var parts = json.Map(it => it.Int.Value);
            return new Cell(parts[0], parts[1], parts.ElementAtOrDefault(2));
        }

        internal static Cell? ReadOptional(Json json) => json.IsNull ? (Cell?)null : Read(json);

        internal Json Flat => Json.List(Row, Column);
    }

    /// <summary>A move of any game. What its game lacks is null.</summary>
    public sealed class Move : JsonBacked
    {
        internal Move(Json json) : base(json) { }

        /// <summary>The blank goes "U", "D", "L" or "R".</summary>
        public static Move Tiles(string direction) => new Move(direction);
        public static Move Block(int piece, Cell to) => new Move(new Json { ["piece"] = piece, ["to"] = to.Flat });
        public static Move Arrow(int piece) => new Move(piece);
        public static Move Mahjong(int first, int second) => new Move(Json.List(first, second));
        public static Move Connect(Cell first, Cell second) => new Move(Json.List(first.Flat, second.Flat));

        public string Direction => Json.Text;
        /// <summary>The index of a block or an arrow.</summary>
        public int? Piece => Json["piece"].Int ?? Json.Int;
        public Cell? To => Cell.ReadOptional(Json["to"]);
        /// <summary>The indices of two Mahjong tiles.</summary>
        public int[] TilePair => Json.First.Int.HasValue ? Json.Map(it => it.Int.Value) : null;
        /// <summary>The cells of two Connect tiles.</summary>
        public Cell[] CellPair => Json.First.First.IsNull ? null : Json.Map(Cell.Read);
    }

    /// <summary>What was measured. Null means not known, or not applicable to the game.</summary>
    public sealed class Report : JsonBacked
    {
        internal Report(Json json) : base(json) { }

        /// <summary>The fewest moves that win.</summary>
        public int? Par => Json["par"].Int;
        public bool ParProven => Json["par_proven"].Bool == true;
        public int? Grade => Json["grade"].Int;
        public int? Stars => Json["stars"].Int;
        /// <summary>Whether the request was missed, and this is the closest board.</summary>
        public bool Fallback => Json["fallback"].Bool == true;
        public string FallbackReason => Json["fallback_reason"].Text;
        public int? LowerBound => Json["lower_bound"].Int;
        public bool BudgetSpent => Json["budget_spent"].Bool == true;
        public string ShortestSolutions => Json["shortest_solutions"].Text;
        public bool? ShortestSolutionsComplete => Json["shortest_solutions_complete"].Bool;
        public bool? Unique => Json["unique"].Bool;
        public int? ChainDepth => Json["chain_depth"].Int;
        public double? MeanChoices => Json["mean_choices"].Number;
        public double? MeanOnOffer => Json["mean_on_offer"].Number;
        public double? WinRate => Json["win_rate"].Number;
    }

    public enum SolveStatus { Solved, Unsolvable, GaveUp }

    /// <summary>How a search ended.</summary>
    public sealed class Solved : JsonBacked
    {
        internal Solved(Json json) : base(json)
        {
            Board = new Board(json["game"].Text, json["board"]);
            Solution = json["solution"].IsNull ? null : json["solution"].Map(it => new Move(it));
        }

        public SolveStatus Status =>
            Solution != null ? SolveStatus.Solved
            : Json["status"].Text == "unsolvable" ? SolveStatus.Unsolvable
            : SolveStatus.GaveUp;
        public Board Board { get; }
        /// <summary>Null unless it was solved.</summary>
        public IReadOnlyList<Move> Solution { get; }
        /// <summary>Empty unless they were asked for. They part the solution in order.</summary>
        public IReadOnlyList<Stage> Stages => Json["stages"].Map(it => new Stage(it));
        public Report Report => new Report(Json["report"]);
        /// <summary>Why there is no solution, or no proof that it is the shortest.</summary>
        public string Reason => Json["reason"].Text;
        /// <summary>What was guessed in reading the board.</summary>
        public IReadOnlyList<string> Notes => Json["notes"].Map(it => it.Text);
        public string Code => Json["code"].Text;
    }

    /// <summary>Moves that follow each other in a solution, and what they achieve.</summary>
    public sealed class Stage : JsonBacked
    {
        internal Stage(Json json) : base(json) { }

        /// <summary>How many they are.</summary>
        public int Moves => Json["moves"].Int.Value;
        /// <summary>The index of the block that they bring to a place.</summary>
        public int? Piece => Json["piece"].Int;
        public Cell? To => Cell.ReadOptional(Json["to"]);
        /// <summary>The blocks that stand in its way at the start.</summary>
        public IReadOnlyList<int> Blockers => Json["blockers"].Map(it => it.Int.Value);
        /// <summary>The sliding tiles that are home afterwards.</summary>
        public IReadOnlyList<int> Tiles => Json["tiles"].Map(it => it.Int.Value);
    }

    public sealed class Verdict : JsonBacked
    {
        internal Verdict(Json json) : base(json) { }

        public bool Valid => Json["valid"].Bool == true;
        /// <summary>How many steps were replayed without a refusal.</summary>
        public int Steps => Json["steps"].Int.Value;
        public string Reason => Json["reason"].Text;
    }

    public sealed class Applied : JsonBacked
    {
        internal Applied(string game, Json json) : base(json) { Board = new Board(game, json["board"]); }

        public Board Board { get; }
        public bool Won => Json["won"].Bool == true;
        /// <summary>In Mahjong and Connect, whether tiles are left and no move is.</summary>
        public bool Stuck => Json["stuck"].Bool == true;
    }

    public enum WorkStage { Attempt, Tables, Searching, Improving }

    /// <summary>How far a call has come, laid out as in unshuffle.h. A number that does not apply is 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WorkProgress
    {
        public WorkStage Stage;
        /// <summary>How many levels of a campaign are done.</summary>
        public int Level;
        public int Attempt;
        public int Depth;
        public long States;
    }
}

// A game's own files see internal names too, so these keep out of the way of such as Godot.Json.
namespace Unshuffle.Internal
{
    /// <summary>One long call, with those who watch it.</summary>
    sealed class Work
    {
        // The engine tells far more often than a screen can show.
        const int ReportEveryMilliseconds = 50;
        // IL2CPP can call back only a static method, and the delegate must outlive every call.
        static readonly Native.OnProgress Listener = Hear;

        readonly Stopwatch sinceReport = Stopwatch.StartNew();
        IProgress<WorkProgress> progress;
        CancellationToken cancel;
        ExceptionDispatchInfo thrown;
        int reportedLevel = -1;

        public static Task<T> Start<T>(
            Native.LongCall call, Json request, Func<Json, T> read, IProgress<WorkProgress> progress, CancellationToken cancel)
        {
            var work = new Work { progress = progress, cancel = cancel };
            var text = request.ToString();
            return Task.Run(() => read(work.Run(call, text)), cancel);
        }

        Json Run(Native.LongCall call, string request)
        {
            var self = GCHandle.Alloc(this);
            try
            {
                var status = call(Native.Utf8(request), Listener, GCHandle.ToIntPtr(self), out IntPtr text);
                if (status != Native.Status.Cancelled) return Native.Answer(status, text);
                Native.unshuffle_free(text);
                thrown?.Throw();
                throw new OperationCanceledException(cancel);
            }
            finally
            {
                self.Free();
            }
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(Native.OnProgress))]
#endif
        static int Hear(ref WorkProgress now, IntPtr self)
        {
            var work = (Work)GCHandle.FromIntPtr(self).Target;
            try
            {
                work.Report(now);
            }
            catch (Exception error)
            {
                // It must not pass through the library's frames.
                work.thrown = ExceptionDispatchInfo.Capture(error);
            }
            return work.thrown != null || work.cancel.IsCancellationRequested ? 1 : 0;
        }

        void Report(WorkProgress now)
        {
            if (now.Level == reportedLevel && sinceReport.ElapsedMilliseconds < ReportEveryMilliseconds) return;
            reportedLevel = now.Level;
            sinceReport.Restart();
            progress?.Report(now);
        }
    }

    /// <summary>unshuffle.h.</summary>
    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "unshuffle";
#endif

#if NETCOREAPP3_0_OR_GREATER
        // Godot loads a game's assembly from memory, so .NET knows no folder of it to search.
        static Native()
        {
            try
            {
                NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, (name, assembly, paths) => Find(name));
            }
            catch (InvalidOperationException)
            {
                // An assembly has one resolver, and the game has set its own.
            }
        }

        /// <summary>Zero leaves the search to .NET.</summary>
        static IntPtr Find(string name)
        {
            if (name != Library) return IntPtr.Zero;
            var file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "unshuffle.dll"
                : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libunshuffle.dylib"
                : "libunshuffle.so";
            return NativeLibrary.TryLoad(Path.Combine(AppContext.BaseDirectory, file), out var library) ? library : IntPtr.Zero;
        }
#endif

        public enum Status { Ok, BadInput, Cancelled, InternalError }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnProgress(ref WorkProgress progress, IntPtr userData);

        public delegate Status LongCall(byte[] request, OnProgress onProgress, IntPtr userData, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status unshuffle_generate(byte[] recipe, OnProgress onProgress, IntPtr userData, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status unshuffle_campaign(byte[] request, OnProgress onProgress, IntPtr userData, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status unshuffle_solve(byte[] request, OnProgress onProgress, IntPtr userData, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status unshuffle_verify(byte[] codeOrPuzzle, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status unshuffle_apply(byte[] request, out IntPtr text);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void unshuffle_free(IntPtr text);

        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Frees the text, and gives it as JSON or throws it as a message.</summary>
        public static Json Answer(Status status, IntPtr text)
        {
            var length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            unshuffle_free(text);

            var answer = Encoding.UTF8.GetString(bytes);
            if (status == Status.Ok) return Json.Parse(answer);
            if (status == Status.BadInput) throw new UnshuffleException(answer);
            throw new InvalidOperationException(answer);
        }
    }

    /// <summary>
    /// A JSON value. The one reader that both Unity and Godot have presents JSON as XML, with each
    /// value's type in an attribute. What is missing, or of another type, reads as null.
    /// </summary>
    sealed class Json
    {
        readonly XElement element;

        public Json() : this("object", null) { }

        Json(string type, object content) : this(new XElement("root", new XAttribute("type", type), content)) { }

        Json(XElement element) { this.element = element ?? new XElement("root", new XAttribute("type", "null")); }

        public static Json Parse(string text)
        {
            using (var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(text), XmlDictionaryReaderQuotas.Max))
            {
                var root = XElement.Load(reader);
                // A null is loaded with empty text in it, which the writer would refuse.
                foreach (var value in root.Descendants().Where(it => new Json(it).IsNull).ToList()) value.RemoveNodes();
                return new Json(root);
            }
        }

        public static Json List(params Json[] items) => new Json("array", items.Select(it => it.Named("item")));

        public static implicit operator Json(string text) => new Json(text == null ? "null" : "string", text);
        public static implicit operator Json(long? number) => new Json(number == null ? "null" : "number", number);
        public static implicit operator Json(long number) => new Json("number", number);
        public static implicit operator Json(double number) => new Json("number", number);
        public static implicit operator Json(bool truth) => new Json("boolean", truth);

        public Json this[string name]
        {
            get { return new Json(element.Element(name)); }
            set
            {
                // A name that XML cannot hold is no dial either, and the engine will say so.
                name = XmlConvert.EncodeLocalName(name);
                element.Elements(name).Remove();
                element.Add(value.Named(name));
            }
        }

        public bool IsNull => Type == "null";
        public string Text => Type == "string" ? element.Value : null;
        public bool? Bool => Type == "boolean" ? (bool?)element : null;
        public double? Number => Type == "number" ? (double?)element : null;
        public int? Int => (int?)Number;
        public Json First => this["item"];

        public T[] Map<T>(Func<Json, T> read) => element.Elements("item").Select(it => read(new Json(it))).ToArray();

        public override string ToString()
        {
            var bytes = new MemoryStream();
            using (var writer = JsonReaderWriterFactory.CreateJsonWriter(bytes))
            {
                Named("root").WriteTo(writer);
            }
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        string Type => (string)element.Attribute("type");

        XElement Named(string name) => new XElement(element) { Name = name };
    }
}
