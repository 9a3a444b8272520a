// Asks z3 for a counterexample to each goal of a claim.
import { init, killThreads, Z3_lbool, type Z3_context, type Z3_solver, type Z3_tactic } from 'z3-solver';
import type { Claim } from './program.js';
import { script } from './script.js';
import { not } from './terms.js';

/** Settings for one run of z3. `rlimit` counts its steps: unlike a time limit, it is blind to a busy machine. */
export type Attempt = Readonly<Record<string, number>>;

/** The older arithmetic solver is several times faster here. A search that strays is started again, differently. */
const ATTEMPTS: readonly Attempt[] = [
  { 'arith.solver': 2, random_seed: 0, rlimit: 20_000_000 },
  { 'arith.solver': 2, random_seed: 1, rlimit: 40_000_000 },
  { 'arith.solver': 6, random_seed: 0, rlimit: 1_000_000 },
];

/** Spelled out, because z3's default strategy switches method by the clock. */
const STRATEGY = ['simplify', 'propagate-values', 'solve-eqs', 'simplify', 'smt'];

export type Verdict = 'proved' | 'unknown' | { readonly counterexample: string };

export interface Prover {
  readonly prove: (claim: Claim) => Promise<Verdict>;
  readonly close: () => Promise<void>;
}

export async function openProver(attempts = ATTEMPTS): Promise<Prover> {
  const { Z3, em } = await init();
  const proved = new Set<string>();

  function solverFor(z3: Z3_context, attempt: Attempt): Z3_solver {
    const kept = (tactic: Z3_tactic): Z3_tactic => {
      Z3.tactic_inc_ref(z3, tactic);
      return tactic;
    };
    const steps = STRATEGY.map((name) => kept(Z3.mk_tactic(z3, name)));
    const solver = Z3.mk_solver_from_tactic(
      z3,
      steps.reduce((first, next) => kept(Z3.tactic_and_then(z3, first, next))),
    );
    Z3.solver_inc_ref(z3, solver);
    const settings = Z3.mk_params(z3);
    Z3.params_inc_ref(z3, settings);
    for (const [name, value] of Object.entries(attempt))
      Z3.params_set_uint(z3, settings, Z3.mk_string_symbol(z3, name), value);
    Z3.solver_set_params(z3, solver, settings);
    return solver;
  }

  function witness(z3: Z3_context, solver: Z3_solver, variables: readonly string[]): string {
    const model = Z3.solver_get_model(z3, solver);
    Z3.model_inc_ref(z3, model);
    const valueOf = (name: string): string | null => {
      const value = Z3.model_eval(z3, model, Z3.mk_const(z3, Z3.mk_string_symbol(z3, name), Z3.mk_int_sort(z3)), true);
      return value && Z3.get_numeral_string(z3, value);
    };
    return variables.map((name) => `${name} = ${valueOf(name)}`).join(', ');
  }

  async function ask(query: string, variables: readonly string[], attempt: Attempt): Promise<Verdict> {
    // A context of its own keeps each verdict independent of the queries before it.
    const config = Z3.mk_config();
    const z3 = Z3.mk_context(config);
    try {
      const solver = solverFor(z3, attempt);
      // Not eval_smtlib2_string: its binding now and then garbles the text.
      Z3.solver_from_string(z3, solver, query);
      const error = Z3.get_error_code(z3);
      if (error) throw new Error(`z3 cannot read a query: ${Z3.get_error_msg(z3, error)}`);
      const answer = await Z3.solver_check(z3, solver);
      if (answer === Z3_lbool.Z3_L_FALSE) return 'proved';
      return answer === Z3_lbool.Z3_L_TRUE ? { counterexample: witness(z3, solver, variables) } : 'unknown';
    } finally {
      Z3.del_context(z3);
      Z3.del_config(config);
    }
  }

  return {
    async prove({ variables, knowsProducts, goals }) {
      for (const { holds, failure } of goals()) {
        if (holds === true) continue;
        const query = script(not(holds), knowsProducts);
        let verdict: Verdict = proved.has(query) ? 'proved' : 'unknown';
        for (const attempt of attempts) if (verdict === 'unknown') verdict = await ask(query, variables, attempt);
        if (verdict === 'unknown') return verdict;
        if (verdict !== 'proved') return { counterexample: `${failure} at ${verdict.counterexample}` };
        proved.add(query);
      }
      return 'proved';
    },
    close: () => killThreads(em),
  };
}
