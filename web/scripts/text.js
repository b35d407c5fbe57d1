// The few sentences that the page needs without Python. They change with the language.

export const TEXT = translator.sentences;
