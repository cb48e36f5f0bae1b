"""Files from the model hub. What is cached is used without contacting it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from helmbench.errors import InputError, Stopped

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_VERBOSITY", "error")


def announce(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def cached(repo: str, name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(repo, name)
    return Path(path) if isinstance(path, str) else None


def download(repo: str, choose: Callable[[list[str]], list[str]]) -> list[Path]:
    """Fetch the files that `choose` picks from a repository's list, stating their size first."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, list_repo_files

    try:
        names = choose(list_repo_files(repo))
        if missing := [name for name in names if not cached(repo, name)]:
            size = sum(get_hf_file_metadata(hf_hub_url(repo, name)).size or 0 for name in missing)
            amount = f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
            announce(f"Downloading {repo} ({amount}), once. It is safe to interrupt.")
        return [Path(hf_hub_download(repo, name)) for name in names]
    except InputError:
        raise
    except Exception as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404) or isinstance(error, ValueError):
            raise InputError(
                f"The hub has no model {repo!r} that you can read. Check the name, or set HF_TOKEN."
            ) from None
        raise Stopped(
            f"Could not download {repo}: {error}\nCheck the connection and disk space, and run it again."
        ) from None


def fetch(repo: str, name: str) -> Path:
    """One small file, unannounced."""
    from huggingface_hub import hf_hub_download

    return cached(repo, name) or Path(hf_hub_download(repo, name))
