"""What hassfest and the HACS check would refuse. Neither of them can run outside GitHub."""

import json
from pathlib import Path
import re
import shutil
import subprocess

from homeassistant.const import Platform
from homeassistant.helpers import selector
from PIL import Image
import pytest
import yaml

from custom_components.werewolf.automation.actions import ACTIONS
from custom_components.werewolf.game.rulesets import OUTCOMES, RULESETS
from custom_components.werewolf.trigger import CALLED_ROLES

from .test_wording import flat

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components/werewolf"


def load(name):
    return yaml.safe_load((PACKAGE / name).read_text())


MANIFEST, STRINGS, ICONS = load("manifest.json"), load("translations/en.json"), load("icons.json")


def fields_of(description):
    fields = {}
    for name, field in (description or {}).get("fields", {}).items():
        fields |= field.get("fields", {name: field})
    return fields


def test_hacs_finds_one_integration_with_what_it_needs():
    hacs = json.loads((ROOT / "hacs.json").read_text())
    assert hacs.keys() == {"name", "homeassistant"}
    assert (
        f"homeassistant=={hacs['homeassistant']}" in (ROOT / "requirements/oldest.txt").read_text()
    )
    assert [path.parent for path in ROOT.glob("custom_components/*/manifest.json")] == [PACKAGE]
    assert (ROOT / "LICENSE").read_text().startswith("MIT License")
    assert Image.open(PACKAGE / "brand/icon.png").size == (256, 256)
    assert Image.open(PACKAGE / "brand/icon@2x.png").size == (512, 512)
    assert not [path for path in PACKAGE.rglob("*") if path.is_symlink()]


def test_the_manifest_is_whole_and_in_order():
    first, second, *rest = MANIFEST
    assert (first, second, rest) == ("domain", "name", sorted(rest))
    assert set(rest) >= {"codeowners", "documentation", "issue_tracker", "iot_class", "version"}
    assert re.fullmatch(r"\d+\.\d+\.\d+", MANIFEST["version"])
    assert all(owner.startswith("@") for owner in MANIFEST["codeowners"])
    pinned = (ROOT / "requirements/dev.txt").read_text().split()
    assert all(
        "==" in requirement and requirement in pinned for requirement in MANIFEST["requirements"]
    )


def test_every_component_that_is_imported_is_a_dependency():
    source = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    imported = set(re.findall(r"from homeassistant\.components\.(\w+)", source))
    for names in re.findall(r"from homeassistant\.components import (.+)", source):
        imported |= set(names.split(", "))
    declared = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}
    assert len(imported) > 10
    assert imported - declared - set(Platform) == set()
    assert not set(MANIFEST["dependencies"]) & set(MANIFEST["after_dependencies"])


def test_every_action_is_described_as_its_schema_has_it():
    described = load("services.yaml")
    assert (
        described.keys() == ACTIONS.keys() == STRINGS["services"].keys() == ICONS["services"].keys()
    )
    for name, action in ACTIONS.items():
        fields, strings = fields_of(described[name]), STRINGS["services"][name]
        assert fields.keys() == set(map(str, action.fields)) == strings.get("fields", {}).keys()
        for field in fields.values():
            selector.validate_selector(field["selector"])
            if "translation_key" in (select := field["selector"].get("select", {})):
                assert (
                    set(select["options"])
                    <= STRINGS["selector"][select["translation_key"]]["options"].keys()
                )


def test_the_editors_lists_follow_the_rules():
    def options(description, field):
        return fields_of(description)[field]["selector"]["select"]["options"]

    specials = [role.id for ruleset in RULESETS.values() for role in ruleset.specials]
    assert options(load("services.yaml")["new_game"], "roles") == list(dict.fromkeys(specials))
    assert options(load("triggers.yaml")["role_called"], "role") == CALLED_ROLES
    assert options(load("triggers.yaml")["game_over"], "outcome") == list(OUTCOMES)
    for kind in ("triggers", "conditions"):
        assert load(f"{kind}.yaml").keys() == STRINGS[kind].keys() == ICONS[kind].keys()
    for platform, entities in STRINGS["entity"].items():
        assert entities.keys() == ICONS["entity"][platform].keys()


@pytest.mark.parametrize(
    "path", sorted(PACKAGE.glob("translations/*.json")), ids=lambda path: path.stem
)
def test_no_string_has_markup_an_address_or_a_quoted_placeholder(path):
    for key, text in flat(json.loads(path.read_text())).items():
        assert re.fullmatch(r"(/[a-z0-9_]+)+", key)
        assert text == text.strip()
        assert not re.search(r"<[a-z/]|://|'\{\w+\}'", text), key


def test_the_placeholder_is_only_where_the_release_page_says():
    found = subprocess.run(
        [shutil.which("git"), "grep", "-lw", "OWNER", "--", ":!tests", ":!docs/releasing.md"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    listed = re.findall(r"^- `(.+)`$", (ROOT / "docs/releasing.md").read_text(), re.MULTILINE)
    assert found.stdout.split() == listed


@pytest.mark.parametrize(
    "style",
    [
        "a { inset: 0; }",
        "a { display: flex; gap: 1em; }",
        "a:has(b) { top: 0; }",
        "a { height: 1dvh; }",
        "a { transition: width 1s; }",
        "@container (width > 0) {}",
        "@keyframes k { to { left: 0; } }",
    ],
)
def test_the_compatibility_lint_refuses_what_an_old_tv_lacks(tmp_path, style):
    (tmp_path / "tv").mkdir()
    (tmp_path / "tv/styles.ts").write_text(f"css`{style}`")
    command = [shutil.which("node"), ROOT / "frontend/compat.js", tmp_path]
    assert (
        "styles.ts: " in subprocess.run(command, capture_output=True, text=True, check=False).stderr
    )
