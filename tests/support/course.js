// Stand-ins for two course systems: Moodle as its source reads, and Open edX as it was seen to act.

/**
 * Runs in the host page. The server's record is in storage. `window.isDown` cuts it off, and as
 * "quietly" lets Moodle's commit claim success all the same.
 */
export function installCourse({ system, cached, given, file }) {
  const read = () => JSON.parse(localStorage.server ?? "{}");
  const store = (changes) => {
    if (!window.isDown) localStorage.server = JSON.stringify({ ...read(), ...changes });
  };
  const record = cached ?? read();
  const id = { "core.student_id": "s1234567" };

  function moodle() {
    const isReview = record["core.lesson_status"] === "completed";
    const values = {
      ...id,
      "core.lesson_status": "not attempted",
      ...record,
      ...(isReview && { "core.lesson_mode": "review", "core.credit": "no-credit" }),
      ...given,
    };
    let tried = { ...values };
    const commit = () => {
      for (const value of Object.values(values)) encodeURIComponent(value);
      // It sends what has changed since its last try, whether or not that arrived.
      const changes = Object.entries(values).filter(([name, value]) => tried[name] !== value);
      store(Object.fromEntries(changes));
      tried = { ...values };
      return String(window.isDown !== true);
    };
    const set = (name, value) => {
      if (name.endsWith("student_response") && value.length > 255) return "false";
      values[name] = name.startsWith("core.score.") ? Number(value) : value;
      return "true";
    };
    return { get: (name) => values[name], set, commit };
  }

  function edx() {
    const values = { ...id, ...record, ...given };
    const set = (name, value) => {
      values[name] = value;
      // It sends each value at once, and grades when complete, with the score that it has then.
      store({ [name]: value });
      if (read()["core.lesson_status"] === "completed") store({ grade: read()["core.score.raw"] });
      return "true";
    };
    return {
      get: (name) => (/status|raw/.test(name) ? "" : values[name]),
      set,
      commit: () => "true",
    };
  }

  const { get, set, commit } = { moodle, edx }[system]();
  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => get(name.slice(4)) ?? "",
    LMSSetValue: (name, value) => set(name.slice(4), value),
    LMSCommit: commit,
    LMSFinish: commit,
  };
  document.querySelector("iframe").src = file;
}
