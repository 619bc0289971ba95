"""What each phone has been asked since dusk, and which of the night's replies did not count."""

from dataclasses import dataclass

from ..game.needs import Needs
from ..game.views import Prompt


@dataclass(slots=True)
class Question:
    """A prompt that a phone has had buttons for. `refusal` is why its last reply did not count."""

    prompt: Prompt
    needs: Needs
    """What its step needed."""
    refusal: str | None = None


class Questions:
    """Remembers the prompts that each phone has been sent.

    They are kept after they close, so that a tap that comes too late is still recognised.
    """

    def __init__(self) -> None:
        self._asked: dict[str, dict[str, Question]] = {}

    def note(self, device_id: str, prompt: Prompt, needs: Needs) -> None:
        """Note that a phone has been asked, or asked again."""
        asked = self._asked.setdefault(device_id, {})
        asked.setdefault(prompt.id, Question(prompt, needs)).prompt = prompt

    def of(self, device_id: str) -> list[Question]:
        """What a phone has been asked, the latest first."""
        return list(self._asked.get(device_id, {}).values())[::-1]

    def refusal(self, device_id: str, prompt: Prompt | None = None) -> str | None:
        """Why a phone's reply to a prompt of the night did not count, if it did not.

        Without a `prompt`, this is the reason for the latest such reply.
        """
        for question in self.of(device_id):
            if question.needs.dark and question.refusal and prompt in (None, question.prompt):
                return question.refusal
        return None

    def settle(self, device_id: str, prompt: Prompt) -> None:
        """Forget a prompt whose answer is final, so that a double tap is not a fault."""
        self._asked.get(device_id, {}).pop(prompt.id, None)

    def follow_a_seat(self, old: str, new: str | None) -> None:
        """Move a phone's questions to the phone that has its seat now, or drop them if none."""
        asked = self._asked.pop(old, {})
        if new:
            self._asked[new] = asked

    def clear(self) -> None:
        """Forget every phone's questions."""
        self._asked.clear()
