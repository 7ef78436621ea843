/** For `mousedown`: a click on a button leaves the keyboard with the machine. */
export function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}
