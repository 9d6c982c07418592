"""The agents' settings, from the environment. The tools' own are in `tools.settings`."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

DEFAULT_GEMINI = "gemini-flash-latest"
DEFAULT_LITE = "gemini-flash-lite-latest"


class AgentSettings(BaseSettings):
    """Each field is the environment variable of the same name in upper case."""

    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    trip_model: str | None = None
    trip_second_model: str = DEFAULT_LITE
    """The Gemini model that stands in when the first is over its quota; `rules` for none."""
    trip_model_timeout: PositiveFloat = 90
    trip_exports: Path = Field(default_factory=lambda: user_data_path("trip-agent") / "trips")
    trip_local_files: bool = True

    google_api_key: SecretStr | None = None
    gemini_api_key: SecretStr | None = None
    google_genai_use_vertexai: bool = False
    google_genai_use_enterprise: bool = False
    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None

    @property
    def model_name(self) -> str:
        """The model that was named, or else Gemini where it is configured, or else `rules`."""
        keys = (
            self.google_api_key,
            self.gemini_api_key,
            self.google_genai_use_vertexai,
            self.google_genai_use_enterprise,
        )
        name = (self.trip_model or "").strip() or ("gemini" if any(keys) else "rules")
        return {"gemini": DEFAULT_GEMINI, "rules": "rules"}.get(name.lower(), name)
