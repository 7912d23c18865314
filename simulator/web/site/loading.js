// The build puts this inside the page, so that it runs even if no other file arrives.
{
  const PATIENCE_MS = 15000;
  const ADVICE = location.protocol === "file:"
    ? "The game needs a web server: run “make web”."
    : "Check your connection, and reload.";
  const say = (message) => (document.getElementById("cover").textContent = message);
  const timer = setTimeout(() => say(`Loading is taking a long time. ${ADVICE}`), PATIENCE_MS);
  const onError = ({ target, message }) => {
    if (target === window || target.matches("script")) {
      loading.fail(message ?? "one of its scripts did not load");
    }
  };
  addEventListener("error", onError, true);

  window.loading = {
    end() {
      clearTimeout(timer);
      removeEventListener("error", onError, true);
    },
    fail(cause) {
      this.end();
      document.getElementById("cover").className = "";
      say(`The game could not start: ${cause}. ${ADVICE}`);
    },
  };
}
