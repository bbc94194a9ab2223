"""The host's settings, from the environment or from `.env` in the working folder."""

import io
import os
from pathlib import Path

import platformdirs
from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict

from games.sets.decoding import decode_text

PORTAL = "https://discord.com/developers/applications"
TOKEN_REFUSED = f"Discord refused DISCORD_TOKEN. Reset it on the Bot page at {PORTAL}."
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
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError(
                f"starts with {path.parts[0]!r}, which is nobody's home folder. "
                "Write ~/ for your own, or give the whole path."
            ) from None

    @field_validator("tableside_database", "tableside_components")
    @classmethod
    def _check_encoding(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
        except UnicodeEncodeError as error:
            raise ValueError(
                f"has letters that this system's encoding, {error.encoding}, cannot put in a path. "
                "Set PYTHONUTF8=1 in the environment, or choose another path."
            ) from None
        return path

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().removeprefix("Bot ")

    def require_token(self) -> None:
        if not self.token:
            raise BadSettings(
                f"No DISCORD_TOKEN is set. Create an application at {PORTAL}, "
                "copy the token from its Bot page, and put DISCORD_TOKEN=... in a file named .env."
            )
        if not (self.token.isascii() and self.token.isprintable()):
            raise BadSettings(
                "DISCORD_TOKEN has characters that no token has. Copy it again from the Bot page."
            )


def _env_file() -> dict[str, str]:
    """A virtual environment is often a folder named `.env`."""
    try:
        text = decode_text(ENV_FILE.read_bytes()) if ENV_FILE.exists() and not ENV_FILE.is_dir() else ""
    except UnicodeError:
        raise BadSettings(f"{ENV_FILE.resolve()} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"Cannot read {ENV_FILE.resolve()}: {error.strerror}.") from None
    values = dotenv_values(stream=io.StringIO(text, newline=None))
    return {key.lower(): value for key, value in values.items() if value}


def unknown_settings() -> list[str]:
    """Those that seem to be meant for this bot."""
    names = {name.lower() for name in (*_env_file(), *os.environ)} - Settings.model_fields.keys()
    return sorted(name.upper() for name in names if name.startswith("tableside_"))


def load_settings() -> Settings:
    """The environment wins over the file."""
    try:
        return Settings.model_validate(_env_file() | EnvSettingsSource(Settings)())
    except ValidationError as error:
        [first, *_] = error.errors()
        name, cause = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{name} {cause}") from None
