"""What the checks need of a platform."""

from abc import ABC, abstractmethod
from enum import Enum

from picture import Picture, Point


class Button(Enum):
    LEFT = "left"
    RIGHT = "right"


class Machine(ABC):
    """A screen, a pointer and a keyboard, with the package installed. Positions are the screen's pixels."""

    @abstractmethod
    def start(self, *command: str) -> None:
        """Starts a game with --verbose, as a player would."""

    @abstractmethod
    def reset(self) -> None:
        """Ends the game, and removes all that it stored."""

    @abstractmethod
    def log(self) -> str: ...

    @abstractmethod
    def exit_status(self) -> int | None:
        """None while the game runs."""

    @abstractmethod
    def picture(self) -> Picture: ...

    @abstractmethod
    def click(self, point: Point, button: Button) -> None: ...

    @abstractmethod
    def key(self, name: str) -> None: ...
