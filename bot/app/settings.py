"""The host's settings, from the environment or from `.env` in the working folder."""

import codecs
from pathlib import Path

import platformdirs
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")
_DATA = platformdirs.user_data_path("tableside", appauthor=False)


class BadSettings(Exception):
    """The message is one line for the host."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    tableside_database: Path = Field(_DATA / "tableside.db")
    tableside_components: Path = Path("components")

    @field_validator("*", mode="before")
    @classmethod
    def _unquote(cls, value: object) -> object:
        """`docker --env-file` and `set` on Windows pass quotes on, and word processors curl them."""
        return value.strip().strip("\"'“”‘’").strip() if isinstance(value, str) else value

    @field_validator("tableside_database", "tableside_components")
    @classmethod
    def _expand(cls, path: Path) -> Path:
        return path.expanduser()

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().removeprefix("Bot ")


def load_settings() -> Settings:
    try:
        start = ENV_FILE.read_bytes()[:2] if ENV_FILE.is_file() else b""
        # PowerShell's `>` and Notepad's "Unicode" write UTF-16.
        encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding)
    except UnicodeError:
        raise BadSettings(f"{ENV_FILE.resolve()} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"Cannot read {ENV_FILE.resolve()}: {error.strerror}.") from None
