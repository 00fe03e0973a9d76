const drawings = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export const art = (name: string) => drawings[`./art/${name}.svg`];
