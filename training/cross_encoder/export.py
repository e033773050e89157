"""Writes the cross-encoder as int8 ONNX, with a tokenizer cut down to the pieces that English needs."""

import argparse
import json
import os
import tempfile
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx  # noqa: E402
import torch  # noqa: E402
from huggingface_hub import hf_hub_download  # noqa: E402
from onnxruntime.quantization import QuantType, quantize_dynamic  # noqa: E402
from tokenizers import Tokenizer  # noqa: E402

from model import BASE, MAX_LENGTH, OUTPUTS, CrossEncoder  # noqa: E402
from smooth import smooth  # noqa: E402

# Pieces are in order of frequency. Rarer ones stay only if the clinical text given uses them.
COMMON_PIECES = 16_000
# Weights between two passes keep most of what each does well (WiSE-FT, Wortsman et al.).
EARLIER_SHARE = 0.4


def kept_pieces(tokenizer, texts):
    used = {i for encoding in Tokenizer.from_str(json.dumps(tokenizer)).encode_batch(texts) for i in encoding.ids}
    vocabulary = tokenizer["model"]["vocab"]
    letters = {i for i, (piece, _) in enumerate(vocabulary) if len(piece) == 1 and ord(piece) < 0x2600}
    return sorted(i for i in {*range(COMMON_PIECES), *used, *letters} if i < len(vocabulary))


def write_tokenizer(tokenizer, kept, folder):
    vocabulary = tokenizer["model"]["vocab"]
    tokenizer["model"]["vocab"] = [[vocabulary[i][0], round(vocabulary[i][1], 3)] for i in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < COMMON_PIECES]
    tokenizer["truncation"] = tokenizer["padding"] = None
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":")))
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "sep", "pad", "unk")}
    settings = {"tokenizer_class": "DebertaV2Tokenizer", "model_max_length": MAX_LENGTH, **special}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings, indent=2) + "\n")


def share_weights(path):
    """The exporter reaches a weight's second use through an Identity node, which the quantiser passes over."""
    network = onnx.load(path)
    aliases = {node.output[0]: node for node in network.graph.node if node.op_type == "Identity"}
    for node in network.graph.node:
        node.input[:] = [aliases[name].input[0] if name in aliases else name for name in node.input]
    for node in aliases.values():
        network.graph.node.remove(node)
    onnx.save(network, path)


def write_network(model, folder):
    (folder / "onnx").mkdir(exist_ok=True)
    example = torch.ones(2, 9, dtype=torch.long)
    axes = {0: "batch", 1: "length"}
    with tempfile.TemporaryDirectory() as scratch:
        plain = Path(scratch) / "model.onnx"
        torch.onnx.export(
            model, (example, example.clone()), plain, dynamo=False, opset_version=17,
            input_names=["input_ids", "attention_mask"], output_names=["logits"],
            dynamic_axes={"input_ids": axes, "attention_mask": axes, "logits": {0: "batch"}},
        )
        share_weights(plain)
        # Without reduce_range, sums overflow on processors that have AVX2 but not VNNI.
        quantize_dynamic(
            plain, folder / "onnx" / "model_quantized.onnx", op_types_to_quantize=["MatMul", "Gather"],
            weight_type=QuantType.QInt8, per_channel=True, reduce_range=True,
        )
    config = {"model_type": "deberta-v2", "id2label": dict(enumerate(OUTPUTS))}
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n")


def sample_batches(pairs, folder):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_padding()
    rows = [json.loads(line) for line in pairs.read_text().splitlines()[::120]]
    for at in range(0, len(rows), 16):
        encodings = tokenizer.encode_batch([(row["premise"], row["hypothesis"]) for row in rows[at : at + 16]])
        yield torch.tensor([e.ids for e in encodings]), torch.tensor([e.attention_mask for e in encodings])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--weights", type=Path, help="from fine_tune.py; the base model's own if left out")
    parser.add_argument("--earlier", type=Path, help="the weights of an earlier pass, to blend in")
    parser.add_argument("--text", type=Path, required=True, help="clinical text whose word pieces are kept")
    parser.add_argument("--pairs", type=Path, required=True, help="pairs to calibrate the quantisation on")
    options = parser.parse_args()

    model = CrossEncoder().eval()
    if options.weights:
        weights = torch.load(options.weights)
        if options.earlier:
            earlier = torch.load(options.earlier)
            weights = {name: weight.lerp(earlier[name], EARLIER_SHARE) for name, weight in weights.items()}
        model.load_state_dict(weights, strict=False)
    tokenizer = json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text())
    kept = kept_pieces(tokenizer, options.text.read_text().splitlines())
    model.words = torch.nn.Embedding.from_pretrained(model.words.weight[kept])
    options.out.mkdir(parents=True, exist_ok=True)
    write_tokenizer(tokenizer, kept, options.out)
    smooth(model, sample_batches(options.pairs, options.out))
    write_network(model, options.out)


if __name__ == "__main__":
    main()
