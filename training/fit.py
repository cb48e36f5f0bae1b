"""Fine-tunes the offline judge on the corpus. training/README.md has the command."""

import argparse
import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from helmbench.judges.offline.windows import Cutter
from training import corpus, scaling
from training.corpus import Example
from training.model import BASE, Judge, export, loss

SEED, RATE, HEAD_RATE, WARM_UP = 0, 1.2e-4, 1e-3, 0.05
BATCH_TOKENS, CHECKPOINT_STEPS = 1600, 200
# This share of conversations is never fitted on. It sets the confidences, and shows how the fit went.
KEPT_BACK = 0.1
# A short, gentle last stage dwells on the contrasts, among enough other windows to forget nothing.
CONTRAST_PASSES, REMINDERS, CONTRAST_PACE = 8, 3500, 0.6


def batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Windows of about one length go together, so that little is padding."""
    made: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda one: len(one.window.tokens) + 6 * rng.random()):
        if (len(made[-1]) + 1) * len(example.window.tokens) > BATCH_TOKENS:
            made.append([])
        made[-1].append(example)
    rng.shuffle(made)
    return made


def train(
    judge: Judge, steps: Sequence[list[Example]], pace: float, checkpoint: Path, bfloat16: bool
) -> None:
    """`pace` multiplies the learning rates."""
    groups = [
        {"params": judge.encoder.parameters(), "lr": RATE * pace},
        {"params": judge.heads.parameters(), "lr": HEAD_RATE * pace},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * len(steps)), 1 - step / len(steps))
    )
    parts = {"judge": judge, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["steps"] != len(steps):
            raise SystemExit(
                f"{checkpoint} is from another corpus or other options. Delete it, or change --work."
            )
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    started, total = time.monotonic(), 0.0
    for step in range(schedule.last_epoch, len(steps)):
        # Seeded by step, so that carrying on from a checkpoint gives the same weights.
        torch.manual_seed(SEED + step)
        with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
            error = loss(judge, steps[step]) / 16
        error.backward()
        torch.nn.utils.clip_grad_norm_(judge.parameters(), 5)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total += error.item()
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == len(steps):
            draft = checkpoint.with_suffix(".part")
            torch.save(
                {"steps": len(steps)} | {name: part.state_dict() for name, part in parts.items()}, draft
            )
            draft.replace(checkpoint)
            print(
                f"step {step + 1} of {len(steps)}: loss {total:.0f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            total = 0.0


def taught(records: Sequence[corpus.Record], cutter: Cutter) -> list[Example]:
    messages = [message for record in records for message in corpus.messages(record, cutter)]
    messages += corpus.mismatched(records, cutter, random.Random(SEED))
    return [example for message in corpus.distinct(messages) for example in corpus.examples(message)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("judges/offline"), help="Where the weights go.")
    parser.add_argument("--work", type=Path, default=Path(".training"), help="Where the checkpoint goes.")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--share", type=float, default=1, help="Of the exchanges, for a learning curve.")
    parser.add_argument("--no-lines", action="store_true", help="Leave out the short lines.")
    parser.add_argument("--bfloat16", action="store_true", help="Twice as fast on a processor that has it.")
    given = parser.parse_args()
    for folder in (given.out, given.work):
        folder.mkdir(parents=True, exist_ok=True)
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(given.out / "tokenizer.json"), pretty=False)
    cutter = Cutter(given.out / "tokenizer.json")

    exchanges, lines = corpus.read(corpus.FOLDER / "exchanges"), corpus.read(corpus.FOLDER / "lines")
    kept_back = [record for record in exchanges if corpus.place(record) < KEPT_BACK]
    last = KEPT_BACK + given.share * (1 - KEPT_BACK)
    fitted = [record for record in exchanges if KEPT_BACK <= corpus.place(record) < last]
    fitted += [] if given.no_lines else lines
    examples, contrasts = taught(fitted, cutter), taught(corpus.read(corpus.FOLDER / "contrasts"), cutter)
    torch.manual_seed(SEED)
    judge, rng = Judge(), random.Random(SEED)
    steps = [batch for _ in range(given.epochs) for batch in batches(examples, rng)]
    train(judge, steps, 1, given.work / "checkpoint.pt", given.bfloat16)
    reminders = rng.sample(examples, min(len(examples), REMINDERS))
    steps = batches([*contrasts * CONTRAST_PASSES, *reminders], rng)
    train(judge, steps, CONTRAST_PACE, given.work / "contrasts.pt", given.bfloat16)
    export(judge, given.out / "model.onnx")
    scaling.write_scales(given.out, kept_back)


if __name__ == "__main__":
    main()
