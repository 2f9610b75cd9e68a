/**
 * Prints the SQL that the migrations lack to match prisma/schema, and exits 2 if there is any.
 * Save that SQL as the next migration. Prisma's WebAssembly engine does the work, with no download.
 */
import { readdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type * as SchemaEngineModule from "@prisma/schema-engine-wasm";
import pg from "pg";
import { embed } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";

type Bindings = typeof SchemaEngineModule & { __wbg_set_wasm: (exports: unknown) => void };

const CHAR = 18;
/** The catalog's "char" and name types and their arrays, which the adapter knows only as text. */
const AS_TEXT: Record<number, number> = { [CHAR]: 25, 19: 25, 1002: 1009, 1003: 1009 };

async function loadEngine(): Promise<Bindings> {
  const entry = import.meta.resolve("@prisma/schema-engine-wasm");
  const bindings = (await import(new URL("schema_engine_bg.js", entry).href)) as Bindings;
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const { instance } = await WebAssembly.instantiate(
    readFileSync(new URL("schema_engine_bg.wasm", entry)),
    { "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports },
  );
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings;
}

/** An adapter that can read PostgreSQL's catalog. */
async function catalogAdapter(pool: pg.Pool): Promise<PrismaPg> {
  for (const [from, to] of Object.entries(AS_TEXT)) {
    pg.types.setTypeParser(Number(from), pg.types.getTypeParser(to) as (text: string) => unknown);
  }
  let trueTypes: number[] = [];
  const query = pool.query.bind(pool);
  Object.assign(pool, {
    query: async (config: pg.QueryConfig) => {
      const result = await query(config);
      trueTypes = result.fields.map((field) => field.dataTypeID);
      for (const field of result.fields) {
        field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
      }
      return result;
    },
  });
  const factory = new PrismaPg(pool);
  const adapter = await factory.connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (sql) => {
    const result = await queryRaw(sql);
    const columnTypes = result.columnTypes.map((type, column) =>
      trueTypes[column] === CHAR ? ColumnTypeEnum.Character : type,
    );
    return { ...result, columnTypes };
  };
  factory.connect = () => Promise.resolve(adapter);
  return factory;
}

const files = readdirSync("prisma/schema")
  .sort()
  .map((path) => ({ path, content: readFileSync(`prisma/schema/${path}`, "utf8") }));

const { pool, close } = await embed(() => PGlite.create());
await migrate(pool);
const { SchemaEngine } = await loadEngine();
const engine = await SchemaEngine.new(
  { datamodels: files.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(await catalogAdapter(pool)),
);
const { stdout, exitCode } = await engine.diff({
  from: { tag: "schemaDatasource", files, configDir: "." },
  to: { tag: "schemaDatamodel", files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await close();
console.log(exitCode === 0 ? "The migrations match the schema." : stdout);
process.exitCode = exitCode;
