export interface CanvasPoint {
  x: number;
  y: number;
}

/** Hands over the next left click on the map, in scene pixels, unless the signal aborts first. */
export function pickPoint(signal: AbortSignal, picked: (point: CanvasPoint) => void): void {
  const listen = (event: PointerEvent) => {
    if (event.button !== 0 || !(event.target instanceof Element) || !event.target.closest("#board")) return;
    // The click must not also select or release a token.
    event.stopPropagation();
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    picked({ x, y });
  };
  window.addEventListener("pointerdown", listen, { capture: true, signal });
}
