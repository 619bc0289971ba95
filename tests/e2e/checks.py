"""What a log or a page must not have in it."""

from pathlib import Path
import re

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"


async def serious_findings(page, element):
    """What axe finds in an element that is serious or worse. Too little contrast is serious."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    found = await page.locator(element).evaluate("element => axe.run(element)")
    return [
        f"{violation['id']}: {node['html'][:90]} {node['failureSummary'][:200]}"
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def watch_for_errors(page):
    """A list that fills with the page's exceptions and its content policy's refusals."""
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
    return errors


def complaints(log):
    """The log's errors, blocking calls and deprecations that have to do with this integration."""
    entries = re.split(r"\n(?=\S*\d{4}-\d\d-\d\d )", log)
    worrying = re.compile("ERROR|Traceback|blocking call|deprecat", re.IGNORECASE)
    return [
        entry for entry in entries if worrying.search(entry) and re.search(r"werewolf\b", entry)
    ]
