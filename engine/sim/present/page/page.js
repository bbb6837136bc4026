"use strict";
// Sorts and filters the definitions. The page is whole without this.
const body = document.querySelector("#definitions tbody");
if (body) {
  const rows = [...body.rows];
  const filters = document.querySelector(".filters");
  const [search, kind] = filters.children;
  filters.hidden = false;
  filters.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of rows) {
      const [name, itsKind] = row.cells;
      const found = (name.textContent + " " + name.title).toLowerCase().includes(wanted);
      row.hidden = !found || (kind.value !== "" && itsKind.textContent !== kind.value);
    }
  });

  const headings = [...document.querySelectorAll("#definitions thead th")];
  for (const heading of headings) {
    heading.querySelector("button")?.addEventListener("click", () => {
      const cell = row => row.cells[heading.cellIndex];
      const numeric = "sort" in cell(rows[0]).dataset;
      const was = heading.getAttribute("aria-sort");
      const descending = was ? was === "ascending" : numeric;
      const compare = (a, b) => numeric ? a.dataset.sort - b.dataset.sort : a.textContent.localeCompare(b.textContent);
      const blank = row => cell(row).dataset.sort === "";
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
      body.append(...[...rows].sort((a, b) => blank(a) - blank(b) || (descending ? -1 : 1) * compare(cell(a), cell(b))));
    });
  }
}
