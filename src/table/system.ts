export const SYSTEM = "irontithe";

/** The version of the stored format. Raise it with each migration. */
export const FORMAT = 2;

export const systemPath = (path: string) => `systems/${SYSTEM}/${path}`;
export const templatePath = (name: string) => systemPath(`templates/${name}.hbs`);
export const iconPath = (name: string) => systemPath(`icons/${name}.svg`);

/** A day on the world's clock, in seconds. */
export const DAY = 86_400;
