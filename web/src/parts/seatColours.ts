const COLOURS = ["#d9403a", "#2f7fe0", "#27964f", "#e87a12", "#d44c9c", "#12939c", "#8559d6", "#8a5a36", "#64748b"];

export const seatColour = (seat: number) => COLOURS[seat % COLOURS.length];
