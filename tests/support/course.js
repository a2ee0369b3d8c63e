// Stand-ins for two course systems: Moodle as its source reads, and Open edX as it was seen to act.

/** Runs in the host page. The server's record is in storage, and `window.isDown` cuts it off. */
export function installCourse({ system, cached, given, file }) {
  const read = () => JSON.parse(localStorage.server ?? "{}");
  const store = (changes) => {
    if (!window.isDown) localStorage.server = JSON.stringify({ ...read(), ...changes });
  };
  const first = {
    "core.student_id": "s1234567",
    "core.lesson_status": system === "edx" ? "" : "not attempted",
  };
  const values = { ...first, ...(cached ?? read()), ...given };
  let tried = { ...values };
  const commit = () => {
    if (system === "edx") return "true";
    // Moodle sends what has changed since its last try, whether or not that arrived.
    store(
      Object.fromEntries(Object.entries(values).filter(([name, value]) => tried[name] !== value)),
    );
    tried = { ...values };
    return String(!window.isDown);
  };
  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) =>
      system === "edx" && /status|raw/.test(name) ? "" : (values[name.slice(4)] ?? ""),
    LMSSetValue(name, value) {
      values[name.slice(4)] = value;
      if (system !== "edx") return "true";
      // Open edX sends each value at once, and grades on completion with the score that it has then.
      store({ [name.slice(4)]: value });
      if (value === "completed") store({ grade: read()["core.score.raw"] });
      return "true";
    },
    LMSCommit: commit,
    LMSFinish: commit,
  };
  document.querySelector("iframe").src = file;
}
