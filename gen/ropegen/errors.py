"""The one error for bad input, and the wording of a mistyped name."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A mistake in a user's file or option. The message is complete, and is shown without a traceback."""


# What other tools call some of our names. The nearest spelling of these would be the wrong advice.
_OTHER_WORDS = {
    "b": "batch batch_size bs",
    "s": "seq seq_len seqlen sequence_length",
    "t": "tokens num_tokens",
    "n": "h heads num_heads n_heads nq q_heads",
    "nk": "hk hkv nkv kv_heads num_kv_heads key_heads",
    "d": "dim head_dim headdim head_size",
    "l": "rotary_dim rope_dim",
    "half": "neox gpt-neox gpt_neox rotate-half rotate_half llama",
    "interleave": "gptj gpt-j gpt_j interleaved",
}


def unknown(what: str, name: str, valid: Iterable[str], most: int = 60) -> str:
    """Say that `name` is no valid `what`, with the nearest name that is."""
    names = {choice.lower(): choice for choice in valid}
    nearest = [ours for ours, others in _OTHER_WORDS.items() if ours in names and name.lower() in others.split()]
    nearest += get_close_matches(name[:160].lower(), names, n=1, cutoff=0.5)
    hint = f"did you mean {names[nearest[0]]!r}? Valid" if nearest else "valid"
    listed = ", ".join(list(names.values())[:most]) or "none"
    if len(names) > most:
        listed += " and more"
    return f"unknown {what} {name[:160]!r}: {hint}: {listed}"
