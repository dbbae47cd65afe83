/** The time in which plans are taken for one Tick. */
export class TickWindow {
  #deadline = -Infinity;
  #timer: NodeJS.Timeout | undefined;
  #running = false;

  /** @param onClose - resolves the Tick, and opens the window again */
  constructor(
    private readonly lengthMs: number,
    private readonly onClose: () => void,
  ) {}

  /** False before the first Tick, and after the last. */
  get isRunning(): boolean {
    return this.#running;
  }

  /** It shuts at the deadline, however late the timer comes. */
  get isOpen(): boolean {
    return performance.now() < this.#deadline;
  }

  open(): void {
    this.#running = true;
    this.#closeIn(this.lengthMs);
  }

  /** Shuts it now. The Tick resolves once the request in hand has been answered. */
  closeEarly(): void {
    this.#closeIn(0);
  }

  stop(): void {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  #closeIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#deadline = performance.now() + ms;
    this.#timer = setTimeout(this.onClose, ms);
  }
}
