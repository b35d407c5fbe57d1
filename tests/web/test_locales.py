"""Which language a device gets, and whose dates and numbers, by `locales.js` under Node."""

import json
import subprocess

import pytest

import build
from spider.locale import ENGLISH, NAMES

_CHOOSE = """
import { deviceChoice, regional } from "./scripts/locales.js";
const [languages, codes] = JSON.parse(process.argv[1]);
Object.defineProperty(globalThis, "navigator", { value: { languages } });
const code = deviceChoice(codes) ?? codes[0];
console.log(JSON.stringify([code, regional(code)]));
"""


@pytest.mark.parametrize(
    ("languages", "code", "locale"),
    [
        ("en-US@posix", ENGLISH, "en-US"),
        ("C de_CH.UTF-8", "de", "de-CH"),
        ("ja es-MX es", "es", "es-MX"),
        ("zh-TW en", ENGLISH, "en"),
        ("zh-TW zh en-AU en", ENGLISH, "en-AU"),
        ("zh-HK", ENGLISH, ENGLISH),
        ("zh-Hant", ENGLISH, ENGLISH),
        ("zh-TW zh-CN", "zh-Hans", "zh-CN"),
        ("zh", "zh-Hans", "zh"),
    ],
)
def test_a_device_gets_the_first_language_that_it_reads_in_its_own_variety(languages, code, locale):
    given = json.dumps([languages.split(), list(NAMES)])
    command = ["node", "--input-type=module", "--eval", _CHOOSE, given]
    assert json.loads(subprocess.check_output(command, cwd=build.WEB)) == [code, locale]
