// A game's script, beside a class that Godot has too.

using Godot;
using Unshuffle;

namespace Godot
{
    public static class Json
    {
        public static string Stringify(int number) => number.ToString();
    }
}

public static class Game
{
    public static string Ready() =>
        Json.Stringify(Puzzles.SolveAsync(Games.Tiles, "1 2 3/4 5 6/0 7 8").Result.Solution.Count);
}
