import "./section.css";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** Stands across from the title. */
  aside?: ComponentChildren;
  id?: string;
  children: ComponentChildren;
}

/** A titled sheet of paper. */
export function Section({ title, aside, id, children }: Props) {
  return (
    <section class="section panel paper stack" id={id} aria-label={title}>
      <div class="section-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
