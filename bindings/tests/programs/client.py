"""Generates, solves and verifies every game through a client that openapi-python-client has made."""

import json
import sys

from unshuffle_client import Client
from unshuffle_client.api.default import generate, solve, verify
from unshuffle_client.models import (
    GenerateBody,
    GenerateBodyRecipe,
    GenerateBodyRecipeGame,
    SolveBody,
    SolveBodyGame,
    VerifyBody,
)

client = Client(base_url=sys.argv[1])
for game in sorted(GenerateBodyRecipeGame):
    recipe = GenerateBodyRecipe(game=game, seed="1", grade=2)
    puzzle = generate.sync(client=client, body=GenerateBody(recipe=recipe))
    board = puzzle.board.to_dict()
    assert not puzzle.board.additional_properties, f"{game} was read as {type(puzzle.board)}"
    solved = solve.sync(client=client, body=SolveBody(game=SolveBodyGame(game.value), board=board))
    verdict = verify.sync(client=client, body=VerifyBody(code=solved.code))
    print(json.dumps([game.value, board, solved.to_dict()["solution"], verdict.valid]))
