import type { Archive } from "./archive";

/** Gathers the text of one string or cell from its runs, without any guide to pronunciation. */
export class TextCollector {
  private text = "";
  private isCollecting = false;
  private isPhonetic = false;

  open(name: string): void {
    if (name === "rPh") this.isPhonetic = true;
    this.isCollecting = (name === "v" || name === "t") && !this.isPhonetic;
  }

  close(name: string): void {
    if (name === "rPh") this.isPhonetic = false;
    this.isCollecting = false;
  }

  add(text: string): void {
    if (this.isCollecting) this.text += text;
  }

  take(): string {
    const text = this.text.includes("_x") ? unescapeControls(this.text) : this.text;
    this.text = "";
    return text.trim();
  }
}

/** Excel writes a carriage return as `_x000D_`. */
function unescapeControls(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

export async function readSharedStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const collector = new TextCollector();
  await archive.scanAll(path, {
    open: (name) => collector.open(name),
    text: (text) => collector.add(text),
    close(name) {
      collector.close(name);
      if (name === "si") strings.push(collector.take());
    },
  });
  return strings;
}
