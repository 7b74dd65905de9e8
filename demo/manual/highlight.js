import Prism from 'prismjs';

// The pages come highlighted.
Prism.manual = true;

export function highlight(editor, language) {
  editor.innerHTML = Prism.highlight(editor.textContent, Prism.languages[language], language);
}
