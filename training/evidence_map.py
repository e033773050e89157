"""Learns a low-rank map from a hypothesis's embedding towards those of its evidence, from write-vectors.ts's file."""

import argparse
import json
from pathlib import Path

import torch
from torch.nn import functional

RANK = 64
EPOCHS = 7
BATCH = 256
RIVALS = 1000
SHARPNESS = 15


def rounded(weights):
    return weights.detach().double().round(decimals=3).tolist()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(1)
    data = json.loads(options.vectors.read_text())
    pairs, hypotheses, sentences = (torch.tensor(data[name]) for name in ("pairs", "hypotheses", "sentences"))
    size = sentences.shape[1]
    down, up = torch.nn.Linear(size, RANK, bias=False), torch.nn.Linear(RANK, size)
    for weights in up.parameters():
        torch.nn.init.zeros_(weights)

    optimiser = torch.optim.AdamW([*down.parameters(), *up.parameters()], lr=2e-3, weight_decay=0.1)
    for _ in range(EPOCHS):
        for batch in pairs[torch.randperm(len(pairs))].split(BATCH):
            asked = hypotheses[batch[:, 0]]
            mapped = asked + up(down(asked))
            own = (mapped * sentences[batch[:, 1]]).sum(1, keepdim=True)
            rivals = mapped @ sentences[torch.randint(len(sentences), (RIVALS,))].T
            scores = SHARPNESS * torch.cat([own, rivals], 1)
            optimiser.zero_grad()
            functional.cross_entropy(scores, torch.zeros(len(batch), dtype=torch.long)).backward()
            optimiser.step()
    learned = {"down": rounded(down.weight), "up": rounded(up.weight), "shift": rounded(up.bias)}
    options.out.write_text(json.dumps(learned, separators=(",", ":")))


if __name__ == "__main__":
    main()
