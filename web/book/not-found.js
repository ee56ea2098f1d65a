// Leads the link of 404.html to the front page. The site may lie in any folder of its host, so each
// folder above this address is asked whether it has the book's script.

let folder = new URL(".", location.href);
while (folder.pathname !== "/") {
  const answer = await fetch(new URL("book.js", folder), { method: "HEAD" });
  if (answer.ok) break;
  folder = new URL("..", folder);
}
document.getElementById("front-page")?.setAttribute("href", `${folder.href}index.html`);

export {};
