"""The embedded model: llama.cpp in this process, behind a loopback port that needs a key."""

import json
import os
import secrets
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from helmbench.errors import InputError, Stopped
from helmbench.library import hub
from helmbench.models.base import Request
from helmbench.models.direct import Direct
from helmbench.records import Reply
from helmbench.specs.model import ModelSpec, Price

DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# A small model can loop for ever, so unlike a hosted one it has a cap. Reaching it is recorded as cut off.
_DEFAULTS = {"temperature": 0.7, "max_tokens": 1024}
_CONTEXT = 8192
# Each slot's context takes 1.6 GB for the default model, and a CPU gains little from more.
_MAX_SLOTS = 2


def _choose(repo: str, names: list[str]) -> list[str]:
    builds = sorted(
        name for name in names if name.endswith(".gguf") and "-of-" not in name and "mmproj" not in name
    )
    if builds:
        return [
            next((name for kind in ("q8_0", "q4_k_m") for name in builds if kind in name.lower()), builds[0])
        ]
    if "config.json" not in names:
        raise InputError(f"{repo} holds neither a GGUF file nor a SmolLM model. Check the name.")
    from helmbench.models.convert import family

    # Refuse before fetching gigabytes that could not be used.
    family(json.loads(hub.fetch(repo, "config.json").read_bytes()), repo)
    return [name for name in names if "/" not in name and name.endswith((".safetensors", ".json", ".jinja"))]


def model_file(name: str) -> Path:
    """The GGUF file for a path or a hub repository, downloaded and converted if need be."""
    if name.lower().endswith(".gguf"):
        return Path(name).expanduser()
    folder = Path(os.environ.get("HELMBENCH_CACHE") or user_cache_path("helmbench"))
    path = folder / f"{name.replace('/', '--')}.q8_0.gguf"
    link = path.with_suffix(".path")
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if link.exists() and (build := Path(link.read_text("utf-8"))).exists():
            return build
        if not path.exists():
            files = hub.download(name, lambda names: _choose(name, names))
            if files[0].suffix == ".gguf":
                link.write_text(str(files[0]), "utf-8")
                return files[0]
            from helmbench.models.convert import convert

            hub.announce(f"Preparing an 8-bit copy, about half that size, in {folder}.")
            partial = path.with_suffix(".partial")
            try:
                convert(files[0].parent, partial)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
    return path


class Local(Direct):
    remote = False
    # A long prompt on a small CPU takes minutes.
    patience = 10

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.name = (spec.model or "").removeprefix("local").removeprefix("/") or DEFAULT
        self.key = secrets.token_hex(16)
        self.server: Any = None

    def price(self) -> Price:
        return Price()

    def check(self) -> None:
        if self.name.lower().endswith(".gguf"):
            path = Path(self.name).expanduser()
            if not path.is_file():
                raise InputError(
                    f"There is no file {path}. For an absolute path, write local//home/me/model.gguf."
                )
            with path.open("rb") as file:
                if file.read(4) != b"GGUF":
                    raise InputError(f"{path} is not a GGUF file. Download it again.")

    async def prepare(self, concurrency: int) -> None:
        self.path = model_file(self.name)
        self.slots = min(concurrency, _MAX_SLOTS)

    async def call(self, request: Request) -> Reply:
        # Loaded at the first call, so that a run of several local models holds one at a time.
        if self.server is None:
            self._load(self.path, self.slots or 1)
        return await super().call(request)

    def _load(self, path: Path, slots: int) -> None:
        try:
            import xllamacpp
        except ImportError as error:
            raise Stopped(
                f"The embedded runtime does not load: {error}\nOn Linux, install libgomp1."
            ) from None
        params = xllamacpp.CommonParams()
        params.model.path = str(path)
        params.model_alias = {self.name}
        params.hostnames, params.api_keys, params.ui = ["127.0.0.1"], [self.key], False
        params.n_parallel = slots
        params.n_ctx = slots * _CONTEXT
        params.cache_ram_mib, params.warmup, params.verbosity = 0, False, -1
        params.n_threads_http = slots + 2
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 2
        # On larger machines half of the logical cores are usually hyperthreads, which slow it down.
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = cores if cores <= 4 else cores // 2
        try:
            self.server = xllamacpp.Server(params)
        except RuntimeError as error:
            raise Stopped(
                f"Could not load {path}: {error}\nFree some memory, or delete the file and retry."
            ) from None
        self.url = f"{self.server.listening_address}/v1"

    def parameters(self, request: Request) -> dict[str, Any]:
        seed = {} if request.seed is None else {"seed": request.seed % 2**31}
        no_thinking = {"chat_template_kwargs": {"enable_thinking": False}}
        cap = {"max_tokens": 3072} if request.schema else {}
        return _DEFAULTS | cap | seed | no_thinking | super().parameters(request)

    async def close(self) -> None:
        await super().close()
        self.server = None
