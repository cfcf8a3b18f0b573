"""Writes a model of the SmolLM2 family as a GGUF file, which llama.cpp and Ollama can serve.

Usage: python scripts/write-gguf.py HuggingFaceTB/SmolLM2-135M-Instruct FILE.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import transformers

name, file = sys.argv[1], Path(sys.argv[2])
network = transformers.AutoModelForCausalLM.from_pretrained(name, dtype="float32")
config, tokenizer = network.config, transformers.AutoTokenizer.from_pretrained(name)

partial = file.with_suffix(".partial")
writer = gguf.GGUFWriter(partial, "llama")
writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
writer.add_context_length(config.max_position_embeddings)
writer.add_embedding_length(config.hidden_size)
writer.add_feed_forward_length(config.intermediate_size)
writer.add_block_count(config.num_hidden_layers)
writer.add_head_count(config.num_attention_heads)
writer.add_head_count_kv(config.num_key_value_heads)
writer.add_layer_norm_rms_eps(config.rms_norm_eps)
writer.add_rope_freq_base(config.rope_parameters["rope_theta"])

tokens = tokenizer.convert_ids_to_tokens(range(config.vocab_size))
merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
added = tokenizer.get_added_vocab()
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens])
writer.add_token_merges([" ".join(pair) for pair in merges])
writer.add_bos_token_id(tokenizer.bos_token_id)
writer.add_eos_token_id(tokenizer.eos_token_id)
writer.add_add_bos_token(False)
writer.add_chat_template(tokenizer.chat_template)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
for key, parameter in network.named_parameters():
    weights = parameter.detach().numpy()
    if key.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp rotates neighbours, and transformers halves.
        weights = weights.reshape(-1, 2, config.head_dim // 2, config.hidden_size).swapaxes(1, 2).reshape(weights.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
    writer.add_tensor(names.get_name(key, try_suffixes=[".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
partial.replace(file)
