"""A real `llama-server` with a real, tiny model."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np

from scripts.programs import CACHE
from tests.support.needs import find_program
from tests.support.services import free_port
from tests.support.waiting import eventually

MODEL = CACHE / "llama" / "SmolLM2-135M-Instruct.gguf"
_SOURCE = "HuggingFaceTB/SmolLM2-135M-Instruct"


def install_model():
    """Without llama.cpp there is no use for it."""
    if find_program("llama.cpp") and not MODEL.exists():
        print(f"Installing into {MODEL.parent}, from Hugging Face: {_SOURCE}", flush=True)
        MODEL.parent.mkdir(parents=True, exist_ok=True)
        _convert(MODEL.with_suffix(".part"))
        MODEL.with_suffix(".part").replace(MODEL)


@contextmanager
def llama_server(log: Path):
    """Its address, while the block lasts."""
    port = free_port()
    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "2048", "--parallel", "1", "--threads", "1"]
    command = [find_program("llama.cpp"), "--model", MODEL, "--seed", "1", *options]
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)

    def is_ready():
        assert process.poll() is None, log.read_text()
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", verify=False).is_success
        except httpx.TransportError:
            return False

    try:
        eventually(is_ready)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def _fetch(name):
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(_SOURCE, name)).read_bytes()


def _convert(path):
    """llama.cpp's own converter needs PyTorch, which is ten times the size of all else here."""
    import gguf

    config = json.loads(_fetch("config.json"))
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_tokenizer(writer, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _tensors(_fetch("model.safetensors")):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp pairs a head's rotary dimensions side by side, and Transformers half a head apart.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer, config):
    tokenizer = json.loads(_fetch("tokenizer.json"))
    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    normal, control = 1, 3
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([control if token in special else normal for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads(_fetch("tokenizer_config.json"))["chat_template"])


def _tensors(file):
    """The weights are bfloat16, which is the upper half of a float32 and unknown to NumPy."""
    start = 8 + int.from_bytes(file[:8], "little")
    for name, place in json.loads(file[8:start]).items():
        if name != "__metadata__":
            halves = np.frombuffer(file, "<u2", np.prod(place["shape"]), start + place["data_offsets"][0])
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(place["shape"])
