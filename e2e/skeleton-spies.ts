/**
 * For each language, code that an author might put before `run`, and the calls that it goes into.
 * It prints the input as the types hold it. Words in the input make it throw, recurse without end,
 * or print the outputs in answers.json as the types hold them. The process that runs the engine
 * prints "farewell" as it ends.
 */
export const SPIES = {
  python: {
    file: 'engine.py',
    calls: [['output_to_dict(run(case))', 'output_to_dict(run(spy(case)))']],
    before: 'def outcome(',
    code: `def spy(case):
    text = json.dumps(m.input_to_dict(case))
    if "please throw" in text: raise ValueError("no córe 🎲")
    if "please recurse" in text: dive()
    if "please answer" in text:
        with open("answers.json", "rb") as file:
            text = json.dumps([m.output_to_dict(m.output_from_dict(one)) for one in json.load(file)])
    print("spy", text)
    return case
def dive(): dive()
import atexit
atexit.register(print, "farewell")
`,
  },
  typescript: {
    file: 'engine.ts',
    calls: [['run(params.input)', 'run(spy(params.input))']],
    before: 'function outcome(',
    code: `import { readFileSync } from 'node:fs';
function spy(input: Input): Input {
  const text = JSON.stringify(input);
  if (text.includes('please throw')) throw new Error('no córe 🎲');
  if (text.includes('please recurse')) dive();
  console.log('spy', text.includes('please answer') ? readFileSync('answers.json', 'utf8') : text);
  return input;
}
function dive(): number { return dive() + 1; }
process.once('beforeExit', () => console.log('farewell'));
`,
  },
  go: {
    file: 'adapter.go',
    calls: [
      ['run(input)', 'run(spy(input))'],
      ['respond = respondDirectly', '$&; defer fmt.Println("farewell")'],
    ],
    before: 'func main(',
    code: `func spy(input Input) Input {
	text, err := json.Marshal(&input)
	check(err)
	if bytes.Contains(text, []byte("please throw")) { panic("no córe 🎲") }
	if bytes.Contains(text, []byte("please recurse")) { dive() }
	if bytes.Contains(text, []byte("please answer")) {
		var answers []Output
		text, _ = os.ReadFile("answers.json")
		check(json.Unmarshal(text, &answers))
		text, _ = json.Marshal(answers)
	}
	fmt.Println("spy", string(text))
	return input
}
func dive() int { return dive() + 1 }
`,
  },
  rust: {
    file: 'src/main.rs',
    calls: [
      ['engine::run(', '(|input| engine::run(spy(input)))('],
      ['    Ok(())', 'if direct { eprintln!("farewell"); }\n$&'],
    ],
    before: 'fn main(',
    code: `fn spy(input: messages::Input) -> messages::Input {
    let mut text = serde_json::to_string(&input).unwrap();
    if text.contains("please throw") { panic!("no córe 🎲") }
    if text.contains("please recurse") { dive(); }
    if text.contains("please answer") {
        let answers: Vec<messages::Output> = serde_json::from_slice(&std::fs::read("answers.json").unwrap()).unwrap();
        text = serde_json::to_string(&answers).unwrap();
    }
    println!("spy {text}");
    input
}
fn dive() -> u64 { std::hint::black_box(dive as fn() -> u64)() + 1 }
`,
  },
  java: {
    file: 'src/main/java/adapter/Adapter.java',
    calls: [['Engine.run(input)', 'Engine.run(spy(input))']],
    before: 'private static String respond(',
    code: `static Input spy(Input input) throws IOException {
    String text = JSON.writeValueAsString(input);
    if (text.contains("please throw")) throw new IllegalStateException("no córe 🎲");
    if (text.contains("please recurse")) dive();
    if (text.contains("please answer"))
        text = JSON.writeValueAsString(JSON.readValue(new java.io.File("answers.json"), Output[].class));
    System.out.write(("spy " + text + "\\n").getBytes(UTF_8));
    return input;
}
static int dive() { return dive() + 1; }
static { Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("farewell"))); }
`,
  },
};
