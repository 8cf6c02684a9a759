// As answer.c, through the typed calls.

using System;
using System.Linq;
using System.Text;
using Unshuffle;
using Unshuffle.Internal;

static class Answer
{
    static void Main()
    {
        Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        for (string line; (line = Console.ReadLine()) != null;)
        {
            var words = line.Split(new[] { ' ' }, 2);
            try
            {
                Console.WriteLine($"0 {Call(words[0], words[1])}");
            }
            catch (UnshuffleException error)
            {
                Console.WriteLine($"1 {error.Message}");
            }
        }
    }

    static string Call(string name, string text)
    {
        if (name == "verify") return Puzzles.Verify(text).ToJson();
        if (name == "generate") return Puzzles.GenerateAsync(Recipe.FromJson(text)).GetAwaiter().GetResult().ToJson();
        var request = Json.Parse(text);
        if (name == "campaign")
        {
            var levels = Puzzles.CampaignAsync(
                new Recipe(request["recipe"]), request["count"].Int.Value, request["from"].Int.Value, request["to"].Int.Value);
            return $"{{\"puzzles\": [{string.Join(",", levels.Result.Select(it => it.ToJson()))}]}}";
        }
        var game = request["game"].Text;
        var board = request["board"];
        if (name == "apply") return Puzzles.Apply(new Board(game, board), new Move(request["move"])).ToJson();
        var solved = board.Text == null ? Puzzles.SolveAsync(new Board(game, board)) : Puzzles.SolveAsync(game, board.Text);
        return solved.GetAwaiter().GetResult().ToJson();
    }
}
