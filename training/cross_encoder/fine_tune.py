"""Fine-tunes the cross-encoder on the pairs that training/write-pairs.ts writes, in one pass."""

import argparse
import json
import random
import sys
import time
from pathlib import Path

import torch
from torch.nn import functional
from transformers import AutoTokenizer

from model import BASE, OUTPUTS, CrossEncoder

BATCH = 16
WARM_UP = 0.05
LONGEST = 128
# The lowest layers change least, and skipping their gradients saves a quarter of the time.
FROZEN_LAYERS = 2
# Twice as fast where the processor has it, and far slower where it does not.
BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def batches_of(pairs, tokenizer):
    """Pairs of like length go together, so that little time is spent on padding."""
    for pair in pairs:
        pair["ids"] = tokenizer(pair["premise"], pair["hypothesis"], truncation=True, max_length=LONGEST).input_ids
    random.shuffle(pairs)
    pairs.sort(key=lambda pair: len(pair["ids"]))
    batches = [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
    random.shuffle(batches)
    return batches


def loss_of(model, batch):
    """A pair may have a label, a relevance or both: sources differ in what their labellers marked."""
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(pair["ids"]) for pair in batch], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16, enabled=BFLOAT16):
        logits = model(ids, (ids != 0).long()).float()
    labels = torch.tensor([OUTPUTS.index(pair["label"]) if "label" in pair else -100 for pair in batch])
    marked = torch.tensor([float("relevant" in pair) for pair in batch])
    relevant = torch.tensor([float(pair.get("relevant", False)) for pair in batch])
    label_loss = functional.cross_entropy(logits[:, :3], labels, reduction="sum", label_smoothing=0.02)
    relevance_loss = functional.binary_cross_entropy_with_logits(logits[:, 3], relevant, marked, reduction="sum")
    return (label_loss + 0.7 * relevance_loss) / BATCH


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--start", type=Path, help="the weights of an earlier pass")
    parser.add_argument("--rate", type=float, default=4e-5)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(options.threads)
    torch.manual_seed(0)
    random.seed(0)
    model = CrossEncoder()
    if options.start:
        model.load_state_dict(torch.load(options.start), strict=False)
    for frozen in (model.word_norm, *model.layers[:FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    pairs = [json.loads(line) for line in options.pairs.read_text().splitlines()]
    batches = batches_of(pairs, AutoTokenizer.from_pretrained(BASE))

    body = [weight for name, weight in trained.items() if not name.startswith("head")]
    groups = [{"params": body}, {"params": model.head.parameters(), "lr": 10 * options.rate}]
    optimiser = torch.optim.AdamW(groups, lr=options.rate, weight_decay=0.01, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), (steps - step) / ((1 - WARM_UP) * steps))
    )
    started, losses = time.perf_counter(), []
    for step, batch in enumerate(batches, start=1):
        loss = loss_of(model, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 25 == 0 or step == steps:
            print(f"{step}/{steps} loss {sum(losses) / len(losses):.3f} {time.perf_counter() - started:.0f} s", file=sys.stderr)
            losses.clear()
            torch.save({name: weight.detach() for name, weight in trained.items()}, options.out)


if __name__ == "__main__":
    main()
