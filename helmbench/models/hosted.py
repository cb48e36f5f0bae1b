"""Hosted models, through LiteLLM. It takes seconds to import, so only this module does."""

import os
import warnings
from functools import cache
from typing import Any

from helmbench.errors import InputError
from helmbench.models.base import Backend, CallError, Request, http_error
from helmbench.models.chat_format import join_chunks, parameters, read_completion, with_cache_markers
from helmbench.records import Reply
from helmbench.specs.model import ModelSpec, Price

# These providers also sign in through files or machine roles, so an unset variable proves nothing.
_OTHER_SIGN_IN = ("bedrock", "sagemaker", "vertex_ai", "ollama", "azure")
_FOR_LITELLM = ("api_base", "base_url", "api_version", "extra_headers", "timeout")
_PRICES = {
    "input": "input_cost_per_token",
    "output": "output_cost_per_token",
    "cached_input": "cache_read_input_token_cost",
    "cache_write": "cache_creation_input_token_cost",
}


@cache
def _litellm() -> Any:
    # Without these it fetches files from the internet and loads .env files by itself.
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true", LITELLM_MODE="PRODUCTION"
    )
    warnings.filterwarnings("ignore", "Items? .* using the `ReadOnly` qualifier")
    import litellm

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    return litellm


class Hosted(Backend):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.litellm = _litellm()
        self.key = os.environ.get(spec.api_key_env) if spec.api_key_env else None
        self.secrets = {self.key or ""}
        try:
            self.name, self.provider, *_ = self.litellm.get_llm_provider(spec.model)
        except Exception:
            raise InputError(
                f"{spec.model!r} is not a model spec. "
                "Use local, PROVIDER/MODEL (such as openai/gpt-4o-mini), "
                "MODEL@http://host:port/v1, FILE.yaml, python:module:attr or reference/NAME."
            ) from None
        self.dropped = tuple(name for name in spec.params if not self._takes(name))

    def _takes(self, name: str) -> bool:
        try:
            given = {name: self.spec.params[name]}
            self.litellm.get_optional_params(model=self.name, custom_llm_provider=self.provider, **given)
        except self.litellm.UnsupportedParamsError:
            return False
        return True

    def price(self) -> Price | None:
        known = self.litellm.model_cost
        entry = (
            known.get(self.spec.model)
            or known.get(f"{self.provider}/{self.name}")
            or known.get(self.name)
            or {}
        )
        if "input_cost_per_token" not in entry or "output_cost_per_token" not in entry:
            return None
        return Price(
            **{ours: entry[key] * 1e6 for ours, key in _PRICES.items() if entry.get(key) is not None}
        )

    def batch_body(self, request: Request) -> dict[str, Any] | None:
        params = parameters(self.spec, request)
        extra = params.pop("extra_body", {})
        sent = {name: value for name, value in params.items() if name not in (*self.dropped, *_FOR_LITELLM)}
        return {"model": self.name, "messages": request.messages, **sent, **extra}

    def check(self) -> None:
        if self.spec.api_key_env:
            missing = [] if self.key else [self.spec.api_key_env]
        elif self.provider.startswith(_OTHER_SIGN_IN):
            missing = []
        else:
            needed = self.litellm.validate_environment(
                self.spec.model, api_base=self.spec.params.get("api_base")
            )
            missing = [] if needed["keys_in_environment"] else needed["missing_keys"]
        if missing:
            raise InputError(f"{self.spec.label} needs a key. Set {' or '.join(missing)}, here or in .env.")

    async def call(self, request: Request) -> Reply:
        params = {k: v for k, v in parameters(self.spec, request).items() if k not in self.dropped}
        on_text = None if self.spec.tools else request.on_text
        options = {"stream": True, "stream_options": {"include_usage": True}} if on_text else {}
        # Other providers cache a repeated prefix by themselves.
        marked = request.judging and "claude" in self.name.lower()
        try:
            # LiteLLM's own retries ignore Retry-After and repeat refused keys.
            response = await self.litellm.acompletion(
                model=self.spec.model,
                messages=with_cache_markers(request) if marked else list(map(dict, request.messages)),
                **{"api_key": self.key, "timeout": self.spec.timeout, "max_retries": 0, **options, **params},
            )
            if on_text:
                data = await join_chunks((chunk.model_dump() async for chunk in response), on_text)
                # LiteLLM makes up a finish reason for a stream that broke off.
                if not getattr(response, "received_finish_reason", True):
                    raise CallError("transient", "the stream ended before the reply did")
            else:
                data = response.model_dump()
        except CallError:
            raise
        except Exception as error:
            # Its exception classes share no useful base, so they are told apart by status.
            status = getattr(error, "status_code", None)
            headers = getattr(error, "litellm_response_headers", None) or {}
            body = f"{type(error).__name__}: {error} {getattr(error, 'body', None) or ''}"
            raise http_error(
                status if isinstance(status, int) and status >= 300 else 500, body, headers
            ) from None
        reply = read_completion(data, params)
        return reply.model_copy(update={"dropped": self.dropped}) if self.dropped else reply
