// Loads a game as Godot 4 does: from memory, in a context of its own, with the base directory set to its folder.

using System;
using System.IO;
using System.Runtime.Loader;

static class GodotHost
{
    static void Main(string[] words)
    {
        AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(words[0]) + "/");
        var game = new AssemblyLoadContext("game", isCollectible: true).LoadFromStream(File.OpenRead(words[0]));
        Console.WriteLine(game.GetType("Game").GetMethod("Ready").Invoke(null, null));
    }
}
