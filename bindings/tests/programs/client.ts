// Generates, solves and verifies every game through a client that openapi-generator has made.

import { Configuration, DefaultApi, GenerateRequestRecipeGameEnum } from "./api/index.js";

export async function play(basePath: string): Promise<void> {
  const api = new DefaultApi(new Configuration({ basePath }));
  for (const game of Object.values(GenerateRequestRecipeGameEnum).sort()) {
    const recipe = { game, seed: "1", grade: 2 };
    const { board } = await api.generate({ generateRequest: { recipe } });
    const { solution, code } = await api.solve({ solveRequest: { game, board } });
    const { valid } = await api.verify({ verifyRequest: { code: code ?? "" } });
    console.log(JSON.stringify([game, board, solution, valid]));
  }
}
