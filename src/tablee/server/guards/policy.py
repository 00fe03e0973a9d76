"""What the host asked for, and the meters that hold visitors to it."""

from collections.abc import Sequence

from tablee.engine.errors import BadInput
from tablee.server.guards.clients import CLIENT, Clients, Network
from tablee.server.guards.meters import Meter
from tablee.server.guards.password import Secret
from tablee.server.limits import Limits, past


class Policy:
    def __init__(
        self,
        limits: Limits | None = None,
        *,
        public_url: str | None = None,
        proxies: Sequence[Network] = (),
        password: Secret | None = None,
        metrics_token: Secret | None = None,
    ) -> None:
        self.limits = limits = limits or Limits()
        self.public_url = public_url
        self.clients = Clients(public_url is not None, proxies)
        self.requests = Meter("requests", limits.requests, "too-many-requests")
        self.files = Meter("files", limits.files, "too-many-requests")
        self.frames = Meter("frames", limits.frames, "too-many-requests")
        self.chat = Meter("chat", limits.chat, "too-much-chat")
        self.wrong_codes = Meter("wrong_codes", limits.wrong_codes, "too-many-guesses")
        self._new_tables = Meter("new_tables", limits.new_tables, "too-many-tables")
        self._wrong_passwords = Meter("wrong_passwords", limits.wrong_passwords, "too-many-guesses")
        self.password = password
        self._metrics_token = metrics_token

    def check_password(self, given: str | None) -> None:
        if self.password is None:
            return
        if not given:
            raise BadInput("password-needed")
        if not self._guessed(self.password, given):
            raise BadInput("wrong-password")

    def admit_table(self, stored: int) -> None:
        if stored >= self.limits.tables_in_all:
            raise past("tables_in_all", "server-full", seconds=3600)
        self._new_tables.take(CLIENT.get())

    def admit_to_metrics(self, token: str | None) -> None:
        """With no token set, only a program on this machine, and only when no proxy could pass for one."""
        if self._metrics_token is None:
            allowed = CLIENT.get() is None
        else:
            allowed = token is not None and self._guessed(self._metrics_token, token)
        if not allowed:
            raise BadInput("metrics-private")

    def _guessed(self, secret: Secret, given: str) -> bool:
        """Past the limit the right one is refused too, or guessing could go on."""
        self._wrong_passwords.check(CLIENT.get())
        right = secret.matches(given)
        if not right:
            self._wrong_passwords.take(CLIENT.get())
        return right
