// Prints what a pack on standard input holds. It is run without the native library.

using System;
using Unshuffle;

static class ReadPack
{
    static void Main()
    {
        var pack = Pack.FromJson(Console.In.ReadToEnd());
        Console.WriteLine(pack.Name);
        foreach (var puzzle in pack.Puzzles)
        {
            Console.WriteLine($"{puzzle.Code} {puzzle.Board.Pieces.Count} {puzzle.Solution.Count} {puzzle.Report.Grade}");
        }
    }
}
