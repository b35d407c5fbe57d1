"""The page's languages. Each but English has a `.po` file here: see docs/languages.md."""

ENGLISH = "en-GB"
NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    "zh-Hans": "简体中文",
}
