"""Prints the CPU seconds that spaCy's small English pipeline takes over a JSON list of texts."""
import json, sys, time
import spacy

texts = json.load(open(sys.argv[1]))
nlp = spacy.load("en_core_web_sm")
seconds = {"version": spacy.__version__}
for name, disabled in [("whole", []), ("entities", [pipe for pipe in nlp.pipe_names if pipe != "ner"])]:
    start = time.process_time()
    for _ in nlp.pipe(texts, disable=disabled):
        pass
    seconds[name] = time.process_time() - start
print(json.dumps(seconds))
