SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.analytics_replies (
    thread_id text NOT NULL,
    version bigint NOT NULL,
    day date NOT NULL,
    agent_id text,
    model text,
    iteration bigint NOT NULL,
    iterations integer NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cached_tokens bigint NOT NULL,
    reasoning_tokens bigint NOT NULL
);
CREATE TABLE public.analytics_runs (
    thread_id text NOT NULL,
    version bigint NOT NULL,
    day date NOT NULL,
    agent_id text,
    model text,
    status text NOT NULL
);
CREATE TABLE public.analytics_threads (
    thread_id text NOT NULL,
    day date NOT NULL,
    first_agent_id text,
    forked_at bigint,
    agent_id text,
    model text,
    iteration bigint DEFAULT 0 NOT NULL
);
CREATE VIEW public.analytics_activity AS
 SELECT analytics_replies.thread_id,
    analytics_replies.agent_id,
    analytics_replies.model,
    analytics_replies.day,
    analytics_replies.iterations,
    analytics_replies.input_tokens,
    analytics_replies.output_tokens,
    analytics_replies.cached_tokens,
    analytics_replies.reasoning_tokens,
    NULL::text AS run_status
   FROM public.analytics_replies
UNION ALL
 SELECT analytics_runs.thread_id,
    analytics_runs.agent_id,
    analytics_runs.model,
    analytics_runs.day,
    0 AS iterations,
    0 AS input_tokens,
    0 AS output_tokens,
    0 AS cached_tokens,
    0 AS reasoning_tokens,
    analytics_runs.status AS run_status
   FROM public.analytics_runs
UNION ALL
 SELECT t.thread_id,
    t.first_agent_id AS agent_id,
    NULL::text AS model,
    t.day,
    0 AS iterations,
    0 AS input_tokens,
    0 AS output_tokens,
    0 AS cached_tokens,
    0 AS reasoning_tokens,
    NULL::text AS run_status
   FROM public.analytics_threads t
  WHERE ((NOT (EXISTS ( SELECT 1
           FROM public.analytics_replies
          WHERE (analytics_replies.thread_id = t.thread_id)))) AND (NOT (EXISTS ( SELECT 1
           FROM public.analytics_runs
          WHERE (analytics_runs.thread_id = t.thread_id)))));
CREATE VIEW public.analytics_by_agent AS
 SELECT analytics_activity.agent_id,
    count(DISTINCT analytics_activity.thread_id) AS threads,
    COALESCE(sum(analytics_activity.iterations), (0)::bigint) AS iterations,
    (COALESCE(sum(analytics_activity.input_tokens), (0)::numeric))::bigint AS input_tokens,
    (COALESCE(sum(analytics_activity.output_tokens), (0)::numeric))::bigint AS output_tokens,
    (COALESCE(sum(analytics_activity.cached_tokens), (0)::numeric))::bigint AS cached_tokens,
    (COALESCE(sum(analytics_activity.reasoning_tokens), (0)::numeric))::bigint AS reasoning_tokens,
    count(analytics_activity.run_status) AS runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed_runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'superseded'::text) THEN 1
            ELSE NULL::integer
        END) AS superseded_runs
   FROM public.analytics_activity
  GROUP BY analytics_activity.agent_id;
CREATE VIEW public.analytics_by_agent_model_day AS
 SELECT analytics_activity.agent_id,
    analytics_activity.model,
    analytics_activity.day,
    count(DISTINCT analytics_activity.thread_id) AS threads,
    COALESCE(sum(analytics_activity.iterations), (0)::bigint) AS iterations,
    (COALESCE(sum(analytics_activity.input_tokens), (0)::numeric))::bigint AS input_tokens,
    (COALESCE(sum(analytics_activity.output_tokens), (0)::numeric))::bigint AS output_tokens,
    (COALESCE(sum(analytics_activity.cached_tokens), (0)::numeric))::bigint AS cached_tokens,
    (COALESCE(sum(analytics_activity.reasoning_tokens), (0)::numeric))::bigint AS reasoning_tokens,
    count(analytics_activity.run_status) AS runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed_runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'superseded'::text) THEN 1
            ELSE NULL::integer
        END) AS superseded_runs
   FROM public.analytics_activity
  GROUP BY analytics_activity.agent_id, analytics_activity.model, analytics_activity.day;
CREATE VIEW public.analytics_by_day AS
 SELECT analytics_activity.day,
    count(DISTINCT analytics_activity.thread_id) AS threads,
    COALESCE(sum(analytics_activity.iterations), (0)::bigint) AS iterations,
    (COALESCE(sum(analytics_activity.input_tokens), (0)::numeric))::bigint AS input_tokens,
    (COALESCE(sum(analytics_activity.output_tokens), (0)::numeric))::bigint AS output_tokens,
    (COALESCE(sum(analytics_activity.cached_tokens), (0)::numeric))::bigint AS cached_tokens,
    (COALESCE(sum(analytics_activity.reasoning_tokens), (0)::numeric))::bigint AS reasoning_tokens,
    count(analytics_activity.run_status) AS runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed_runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'superseded'::text) THEN 1
            ELSE NULL::integer
        END) AS superseded_runs
   FROM public.analytics_activity
  GROUP BY analytics_activity.day;
CREATE TABLE public.analytics_confidence (
    thread_id text NOT NULL,
    version bigint NOT NULL,
    day date NOT NULL,
    agent_id text,
    iteration bigint NOT NULL,
    value double precision NOT NULL
);
CREATE VIEW public.analytics_by_iteration AS
 SELECT ranked.iteration,
    count(*) AS threads,
    (round((avg(ranked.value))::numeric, 9))::double precision AS mean,
    min(ranked.value) AS lowest,
    max(ranked.value) AS highest
   FROM ( SELECT analytics_confidence.iteration,
            analytics_confidence.value,
            row_number() OVER (PARTITION BY analytics_confidence.thread_id, analytics_confidence.iteration ORDER BY analytics_confidence.version DESC) AS place
           FROM public.analytics_confidence) ranked
  WHERE (ranked.place = 1)
  GROUP BY ranked.iteration;
CREATE VIEW public.analytics_by_model AS
 SELECT analytics_activity.model,
    count(DISTINCT analytics_activity.thread_id) AS threads,
    COALESCE(sum(analytics_activity.iterations), (0)::bigint) AS iterations,
    (COALESCE(sum(analytics_activity.input_tokens), (0)::numeric))::bigint AS input_tokens,
    (COALESCE(sum(analytics_activity.output_tokens), (0)::numeric))::bigint AS output_tokens,
    (COALESCE(sum(analytics_activity.cached_tokens), (0)::numeric))::bigint AS cached_tokens,
    (COALESCE(sum(analytics_activity.reasoning_tokens), (0)::numeric))::bigint AS reasoning_tokens,
    count(analytics_activity.run_status) AS runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed_runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'superseded'::text) THEN 1
            ELSE NULL::integer
        END) AS superseded_runs
   FROM public.analytics_activity
  GROUP BY analytics_activity.model;
CREATE TABLE public.analytics_calls (
    thread_id text NOT NULL,
    ref bigint NOT NULL,
    day date NOT NULL,
    agent_id text,
    tool text NOT NULL,
    status text NOT NULL,
    inherited integer NOT NULL,
    attempts integer NOT NULL,
    began_us bigint,
    duration_us bigint
);
CREATE VIEW public.analytics_by_tool AS
 SELECT ranked.tool,
    count(
        CASE
            WHEN (ranked.inherited = 0) THEN 1
            ELSE NULL::integer
        END) AS calls,
    count(
        CASE
            WHEN (ranked.status = 'succeeded'::text) THEN 1
            ELSE NULL::integer
        END) AS succeeded,
    count(
        CASE
            WHEN (ranked.status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS errors,
    count(
        CASE
            WHEN (ranked.status = 'unknown'::text) THEN 1
            ELSE NULL::integer
        END) AS unknown,
    count(
        CASE
            WHEN (ranked.status = ANY (ARRAY['requested'::text, 'started'::text])) THEN 1
            ELSE NULL::integer
        END) AS open,
    ((min(
        CASE
            WHEN ((ranked.place * 100) >= (ranked.timed * 50)) THEN ranked.duration_us
            ELSE NULL::bigint
        END))::double precision / (1000)::double precision) AS p50_ms,
    ((min(
        CASE
            WHEN ((ranked.place * 100) >= (ranked.timed * 95)) THEN ranked.duration_us
            ELSE NULL::bigint
        END))::double precision / (1000)::double precision) AS p95_ms,
    ((min(
        CASE
            WHEN ((ranked.place * 100) >= (ranked.timed * 99)) THEN ranked.duration_us
            ELSE NULL::bigint
        END))::double precision / (1000)::double precision) AS p99_ms
   FROM ( SELECT analytics_calls.tool,
            analytics_calls.status,
            analytics_calls.inherited,
            analytics_calls.duration_us,
            row_number() OVER (PARTITION BY analytics_calls.tool ORDER BY analytics_calls.duration_us) AS place,
            count(analytics_calls.duration_us) OVER (PARTITION BY analytics_calls.tool) AS timed
           FROM public.analytics_calls) ranked
  GROUP BY ranked.tool;
CREATE TABLE public.analytics_tasks (
    thread_id text NOT NULL,
    task bigint NOT NULL,
    machine text NOT NULL,
    status text NOT NULL,
    step integer,
    entered_at bigint
);
CREATE VIEW public.analytics_task_funnel AS
 SELECT steps.machine,
    steps.status,
    min(steps.step) AS step,
    count(steps.entered_at) AS reached,
    count(
        CASE
            WHEN (steps.entered_at = steps.latest) THEN 1
            ELSE NULL::integer
        END) AS remaining
   FROM ( SELECT analytics_tasks.machine,
            analytics_tasks.status,
            analytics_tasks.step,
            analytics_tasks.entered_at,
            max(analytics_tasks.entered_at) OVER (PARTITION BY analytics_tasks.thread_id, analytics_tasks.task) AS latest
           FROM public.analytics_tasks) steps
  GROUP BY steps.machine, steps.status;
CREATE VIEW public.analytics_totals AS
 SELECT count(DISTINCT analytics_activity.thread_id) AS threads,
    COALESCE(sum(analytics_activity.iterations), (0)::bigint) AS iterations,
    (COALESCE(sum(analytics_activity.input_tokens), (0)::numeric))::bigint AS input_tokens,
    (COALESCE(sum(analytics_activity.output_tokens), (0)::numeric))::bigint AS output_tokens,
    (COALESCE(sum(analytics_activity.cached_tokens), (0)::numeric))::bigint AS cached_tokens,
    (COALESCE(sum(analytics_activity.reasoning_tokens), (0)::numeric))::bigint AS reasoning_tokens,
    count(analytics_activity.run_status) AS runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'failed'::text) THEN 1
            ELSE NULL::integer
        END) AS failed_runs,
    count(
        CASE
            WHEN (analytics_activity.run_status = 'superseded'::text) THEN 1
            ELSE NULL::integer
        END) AS superseded_runs
   FROM public.analytics_activity;
CREATE TABLE public.refunds (
    thread_id text NOT NULL,
    cents bigint NOT NULL
);
CREATE TABLE public.threadlog_consumer_cursors (
    projection text NOT NULL,
    source text NOT NULL,
    place bigint NOT NULL
);
CREATE TABLE public.threadlog_consumer_set_aside (
    projection text NOT NULL,
    source text NOT NULL,
    place bigint NOT NULL,
    stream text,
    reason text NOT NULL,
    record bytea
);
CREATE TABLE public.threadlog_consumer_streams (
    projection text NOT NULL,
    stream text NOT NULL,
    seen text,
    erased text
);
CREATE TABLE public.threadlog_consumers (
    projection text NOT NULL,
    id text NOT NULL,
    revision bigint NOT NULL,
    erasures bigint NOT NULL,
    scrubbed bigint NOT NULL
);
CREATE TABLE public.threadlog_events (
    "position" bigint NOT NULL,
    stream bigint NOT NULL,
    version bigint NOT NULL,
    iteration bigint NOT NULL,
    "time" bigint NOT NULL,
    append_id bigint,
    type text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    label bytea,
    payload bytea NOT NULL
);
ALTER TABLE public.threadlog_events ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.threadlog_events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.threadlog_keys (
    stream bigint NOT NULL,
    key bytea NOT NULL,
    content bytea NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE public.threadlog_meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.threadlog_registers (
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    value bytea NOT NULL
);
CREATE TABLE public.threadlog_snapshots (
    stream bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.threadlog_streams (
    key bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    iteration bigint NOT NULL,
    hash bytea NOT NULL,
    created bigint NOT NULL,
    updated bigint NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    agent_id text COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    first bigint NOT NULL,
    erased_at bigint NOT NULL,
    parent bigint,
    ancestry text COLLATE pg_catalog."C"
);
ALTER TABLE public.threadlog_streams ALTER COLUMN key ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.threadlog_streams_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.analytics_calls VALUES
	('support', 6, '2026-12-25', 'helpdesk', 'refund', 'succeeded', 0, 1, 1798196863861975, 2828),
	('support', 14, '2026-12-25', 'helpdesk', 'stock', 'failed', 0, 1, 1798196863873124, 2089),
	('support', 18, '2026-12-25', 'helpdesk', 'receipt', 'succeeded', 0, 1, 1798196863877700, 2039),
	('support', 25, '2026-12-25', 'helpdesk', 'slow', 'succeeded', 0, 2, 1798196863889458, 2049),
	('support', 56, '2026-12-25', 'helpdesk', 'charge', 'started', 0, 1, 1798196863928081, NULL),
	('support', 59, '2026-12-25', 'helpdesk', 'approve', 'requested', 0, 0, 1798196863928829, NULL),
	('support-fork', 59, '2026-12-25', 'helpdesk', 'approve', 'failed', 1, 0, NULL, NULL),
	('anthropic', 3, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798196864028623, 59),
	('anthropic', 4, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798196864028641, 1057),
	('anthropic', 5, '2026-12-25', NULL, 'forecast', 'failed', 0, 0, 1798196864028654, 1060),
	('anthropic', 6, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798196864028666, 2208),
	('responses', 4, '2026-12-25', NULL, 'web_search', 'succeeded', 0, 0, 1798196864033555, 18),
	('responses', 7, '2026-12-25', NULL, 'track', 'succeeded', 0, 0, 1798196864033690, 916),
	('responses', 9, '2026-12-25', NULL, 'shell', 'succeeded', 0, 0, 1798196864033747, 1931),
	('langgraph', 14, '2026-12-25', 'graph', 'refund', 'succeeded', 0, 1, 1798196864226495, 3593),
	('tulip', 5, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798196864254882, 3298),
	('openai-agents', 3, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798196864292066, 4187),
	('toolnexus', 3, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798196864316674, 2745);
INSERT INTO public.analytics_confidence VALUES
	('support', 35, '2026-12-25', 'helpdesk', 4, 0.75),
	('support-fork', 135, '2026-12-25', 'helpdesk', 8, 0.5),
	('keyed', 5, '2026-12-25', NULL, 0, 0.25),
	('tulip', 11, '2026-12-25', NULL, 1, 0.15);
INSERT INTO public.analytics_replies VALUES
	('support', 5, '2026-12-25', 'helpdesk', 'small', 1, 1, 120, 9, 0, 0),
	('support', 13, '2026-12-25', 'helpdesk', NULL, 2, 1, 0, 0, 0, 0),
	('support', 17, '2026-12-25', 'helpdesk', NULL, 3, 1, 0, 0, 0, 0),
	('support', 24, '2026-12-25', 'helpdesk', NULL, 4, 1, 0, 0, 0, 0),
	('support', 44, '2026-12-25', 'helpdesk', NULL, 5, 1, 0, 0, 0, 0),
	('support', 49, '2026-12-25', 'helpdesk', NULL, 6, 1, 0, 0, 0, 0),
	('support', 55, '2026-12-25', 'helpdesk', NULL, 7, 1, 0, 0, 0, 0),
	('support', 58, '2026-12-25', 'helpdesk', NULL, 8, 1, 0, 0, 0, 0),
	('support-fork-of-fork', 14, '2026-12-25', 'helpdesk', NULL, 2, 1, 0, 0, 0, 0),
	('anthropic', 2, '2026-12-25', NULL, 'medium', 1, 1, 100, 5, 90, 0),
	('responses', 2, '2026-12-25', NULL, 'large', 1, 1, 0, 0, 0, 0),
	('responses', 8, '2026-12-25', NULL, 'large', 1, 0, 7, 8, 0, 3),
	('langgraph', 13, '2026-12-25', 'graph', NULL, 1, 1, 0, 0, 0, 0),
	('langgraph', 31, '2026-12-25', 'graph', NULL, 2, 1, 0, 0, 0, 0),
	('tulip', 4, '2026-12-25', NULL, NULL, 1, 1, 10, 20, 0, 0),
	('tulip', 14, '2026-12-25', NULL, NULL, 2, 1, 10, 20, 0, 0),
	('openai-agents', 2, '2026-12-25', NULL, NULL, 1, 1, 0, 0, 0, 0),
	('openai-agents', 8, '2026-12-25', NULL, NULL, 2, 1, 0, 0, 0, 0),
	('toolnexus', 2, '2026-12-25', NULL, 'scripted', 1, 1, 0, 0, 0, 0),
	('toolnexus', 8, '2026-12-25', NULL, 'scripted', 2, 1, 0, 0, 0, 0),
	('langgraph-paused', 17, '2026-12-25', NULL, NULL, 1, 1, 0, 0, 0, 0),
	('langgraph-pruned', 19, '2026-12-25', NULL, NULL, 1, 1, 0, 0, 0, 0);
INSERT INTO public.analytics_runs VALUES
	('support', 21, '2026-12-25', 'helpdesk', 'small', 'finished'),
	('support', 27, '2026-12-25', 'helpdesk', 'small', 'superseded'),
	('support', 31, '2026-12-25', 'helpdesk', 'small', 'finished'),
	('failed', 3, '2026-12-25', NULL, NULL, 'failed');
INSERT INTO public.analytics_tasks VALUES
	('support', 37, 'delivery', 'cancelled', 3, NULL),
	('support', 37, 'delivery', 'asking', 1, 37),
	('support', 37, 'delivery', 'booked', 2, 39),
	('support', 40, 'todo', 'doing', 2, NULL),
	('support', 40, 'todo', 'done', 3, NULL),
	('support', 40, 'todo', 'todo', 1, 40);
INSERT INTO public.analytics_threads VALUES
	('support', '2026-12-25', 'helpdesk', NULL, 'helpdesk', 'small', 8),
	('support-fork', '2026-12-25', 'helpdesk', 132, 'helpdesk', NULL, 8),
	('support-fork-of-fork', '2026-12-25', 'helpdesk', 12, 'helpdesk', NULL, 2),
	('anthropic', '2026-12-25', NULL, NULL, NULL, 'medium', 1),
	('responses', '2026-12-25', NULL, NULL, NULL, 'large', 1),
	('awkward / ünïcode 🙂', '2026-12-25', NULL, NULL, NULL, NULL, 0),
	('failed', '2026-12-25', NULL, NULL, NULL, NULL, 0),
	('keyed', '2026-12-25', NULL, NULL, NULL, NULL, 0),
	('values', '2026-12-25', NULL, NULL, NULL, NULL, 0),
	('recall', '2026-12-25', NULL, NULL, NULL, NULL, 0),
	('langgraph', '2026-12-25', 'graph', NULL, 'graph', NULL, 2),
	('tulip', '2026-12-25', NULL, NULL, NULL, NULL, 2),
	('openai-agents', '2026-12-25', NULL, NULL, NULL, NULL, 2),
	('toolnexus', '2026-12-25', NULL, NULL, NULL, 'scripted', 2),
	('langgraph-paused', '2026-12-25', NULL, NULL, NULL, NULL, 1),
	('langgraph-pruned', '2026-12-25', NULL, NULL, NULL, NULL, 1),
	('erased', '2026-12-25', NULL, NULL, NULL, NULL, 0);
INSERT INTO public.refunds VALUES
	('support', 500),
	('keyed', 250);
INSERT INTO public.threadlog_consumer_cursors VALUES
	('analytics', 'log:e83b2397-904e-4b7f-8e85-65eae062386f', 343),
	('refunds', 'log:e83b2397-904e-4b7f-8e85-65eae062386f', 343);
INSERT INTO public.threadlog_consumer_set_aside VALUES
	('refunds', 'log:e83b2397-904e-4b7f-8e85-65eae062386f', 45, 'ee104553b3430d40120a5981137851ae', 'a refund needs an amount', '\x7b226b696e64223a22746872656164222c2273747265616d5f6964223a22737570706f7274222c2276657273696f6e223a34322c22706f736974696f6e223a34352c2274797065223a22782e726566756e646564222c2274696d65223a22323032362d31322d32355431313a30373a34332e3930393733345a222c22697465726174696f6e223a342c2264617461223a7b7d7d');
INSERT INTO public.threadlog_consumer_streams VALUES
	('analytics', '0d8745816e8037e2beee4a19f135e459', '[12,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '17389e539013b718db198555864667ed', '[14,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '20cfb82840378fa324d6bdc6383acd1a', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '37ba3714e4f48e43d73ed9c8bbacc5ef', '[11,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '3d9fc943e6c8345cbceee890888f11f1', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '3db74cc5dae907a4c027785bb43f9c79', '[33,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '41731fad9752134e13b82968d4ee165d', '[8,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '70bf55c8a9c34ec5c8711b238de5be66', '[22,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '72617b9a7a687332ff1e1c0fe72b4e2e', '[25,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '91bc5784a627694a8ad935974c3d357c', '[135,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', '9c41840ac764e7afee03d129425be694', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'a32e810b64cfcff62e9c3aec57d5a7b8', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'a5f6cc2b9cfcfd641790438bc6cab7bc', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'b8e3d4272268607f2e57640e2b32076a', '[22,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'c6a3a7c7d0ed8e80edaad1a8d19f01f8', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'cb3b15c3dff2d14c2eab65159cc0cd44', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'd19df2cc819854743841c34057ee2db9', '[21,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[0,[20],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('analytics', 'dc695b094da072510fc55eeb641bc752', '[3,[[1,2]],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'dfa6998b4fc4d980febf49bb2dd30ad3', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'ee104553b3430d40120a5981137851ae', '[132,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('analytics', 'f9dade509be52e13647c1eca89eaaedb', '[10,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '0d8745816e8037e2beee4a19f135e459', '[12,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '17389e539013b718db198555864667ed', '[14,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '20cfb82840378fa324d6bdc6383acd1a', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '37ba3714e4f48e43d73ed9c8bbacc5ef', '[11,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '3d9fc943e6c8345cbceee890888f11f1', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '3db74cc5dae907a4c027785bb43f9c79', '[33,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '41731fad9752134e13b82968d4ee165d', '[8,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '70bf55c8a9c34ec5c8711b238de5be66', '[22,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '72617b9a7a687332ff1e1c0fe72b4e2e', '[25,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '91bc5784a627694a8ad935974c3d357c', '[135,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '9c41840ac764e7afee03d129425be694', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'a32e810b64cfcff62e9c3aec57d5a7b8', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'a5f6cc2b9cfcfd641790438bc6cab7bc', '[1,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'b8e3d4272268607f2e57640e2b32076a', '[22,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'c6a3a7c7d0ed8e80edaad1a8d19f01f8', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'cb3b15c3dff2d14c2eab65159cc0cd44', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'd19df2cc819854743841c34057ee2db9', '[21,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[0,[20],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('refunds', 'dc695b094da072510fc55eeb641bc752', '[3,[[1,2]],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'dfa6998b4fc4d980febf49bb2dd30ad3', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', 'ee104553b3430d40120a5981137851ae', '[132,[[42,42]],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL),
	('refunds', '15da3cd10545b365cd8a11da6f0692be', '[4,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('refunds', '36e71bd0b9591890fa257a149847bf37', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('refunds', '3c00fd2c3a0c43e165a1fba8f78eb93f', '[2,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[2,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('refunds', 'e05e56b8c48fcd032c76a9c0794e06a5', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[0,[5],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('analytics', '15da3cd10545b365cd8a11da6f0692be', '[4,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('analytics', '36e71bd0b9591890fa257a149847bf37', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[3,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('analytics', '3c00fd2c3a0c43e165a1fba8f78eb93f', '[2,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[2,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('analytics', 'e05e56b8c48fcd032c76a9c0794e06a5', '[6,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', '[0,[5],"e83b2397-904e-4b7f-8e85-65eae062386f"]'),
	('refunds', 'f9dade509be52e13647c1eca89eaaedb', '[10,[],"e83b2397-904e-4b7f-8e85-65eae062386f"]', NULL);
INSERT INTO public.threadlog_consumers VALUES
	('analytics', 'f7005b073348', 1, 5, 5),
	('refunds', 'bc1879dbed6d', 1, 5, 5);
INSERT INTO public.threadlog_events VALUES
	(4, 2, 1, 0, 1798196863854520, NULL, 'thread.assigned', '\x1c331898e541194138bdfeaa6a4b2c05', NULL, '\x017b226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(5, 2, 2, 0, 1798196863854611, NULL, 'message.added', '\x7c16034d1ccd58fe5202ef947df6d015', NULL, '\x017b226d657373616765223a7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652062726965662e227d7d'),
	(3, 1, 3, 0, 1798196863844952, 3896130318313329208, 'thread.pruned', '\x39cf54e3d2e627b06dbf3029a7546312', NULL, '\x017b7d'),
	(6, 2, 3, 0, 1798196863854640, -5743553364690567887, 'message.added', '\x6403e2fb4abb27acefe32bcd339eaf86', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22526566756e64206f7264657220372e227d7d'),
	(7, 2, 4, 0, 1798196863857790, 9070735374108882138, 'run.started', '\x8c8cf96eb547eeb20e3b885ed93f82ce', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32353431317d'),
	(8, 2, 5, 1, 1798196863859512, NULL, 'message.added', '\x214a5d15ac1d99b9fad8e56afd1ee191', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226331222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a22736d616c6c222c227573616765223a7b2270726f6d70745f746f6b656e73223a3132302c22636f6d706c6574696f6e5f746f6b656e73223a397d7d'),
	(9, 2, 6, 1, 1798196863859563, -7739450641507480671, 'tool.requested', '\x38cf067580d395164d8cdade3407113c', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b226e616d65223a22726566756e64222c226d657373616765223a352c22666f726d6174223a226f70656e6169222c226964223a226331222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(10, 2, 7, 1, 1798196863861975, 5386127160793608274, 'tool.started', '\xef561c223281260ebd92dff477c4bd19', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226e616d65223a22726566756e64222c226964223a226331222c2272756e223a347d'),
	(11, 2, 8, 1, 1798196863864803, 686270200021892848, 'tool.finished', '\x64a96465d9ca013c0c5c131a5109ea45', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a226331222c22726573756c74223a7b22726566756e646564223a377d2c22666f726d6174223a226f70656e6169222c227374617274223a377d'),
	(12, 2, 9, 1, 1798196863866769, NULL, 'message.added', '\x94724b83b1d0b7f49cbdad626002dea2', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a226331222c22636f6e74656e74223a22526566756e6465642e227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b385d7d'),
	(13, 2, 10, 1, 1798196863866804, -7327967211200222552, 'tool.answered', '\x050a83f7e5cbbc3911b1e8679d05c3f2', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226d657373616765223a392c226964223a226331227d'),
	(14, 2, 11, 1, 1798196863868828, 3148971919118749951, 'value.set', '\xd3b9025148cf6d1f9f2534d5d78fc7ca', '\x97be7e43b3905bc22cdce4962b2573be', '\x017b226b6579223a2273637261746368222c2276616c7565223a312c2272756e223a347d'),
	(15, 2, 12, 1, 1798196863870281, 2611534475819466102, 'value.deleted', '\x1253d0e38d74af378fd29cf04ec32a55', '\x97be7e43b3905bc22cdce4962b2573be', '\x017b226b6579223a2273637261746368222c2272756e223a347d'),
	(16, 2, 13, 2, 1798196863871272, NULL, 'message.added', '\x876b83dd7625a55690453434cd8ca06a', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226332222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2273746f636b222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(17, 2, 14, 2, 1798196863871320, -5818034539384199562, 'tool.requested', '\x9d7284f2374d00212b3709f71b090e2a', '\x739e2aebf1a695542819ad815a69694f', '\x017b226e616d65223a2273746f636b222c226d657373616765223a31332c22666f726d6174223a226f70656e6169222c226964223a226332222c22617267756d656e7473223a7b7d7d'),
	(18, 2, 15, 2, 1798196863873124, -178079411858494503, 'tool.started', '\xca46ad1887cbe551608901172596e013', '\x739e2aebf1a695542819ad815a69694f', '\x017b22726566223a31342c226e616d65223a2273746f636b222c226964223a226332222c2272756e223a347d'),
	(19, 2, 16, 2, 1798196863875213, 2644906707775249640, 'tool.finished', '\x2364638f5e7b846f33c9d19a8ea26166', '\x739e2aebf1a695542819ad815a69694f', '\x017b22726566223a31342c226e616d65223a2273746f636b222c22737461747573223a226661696c6564222c226964223a226332222c226572726f72223a224c6f6f6b75704572726f723a206e6f2073756368206b6574746c65222c22666f726d6174223a226f70656e6169222c227374617274223a31357d'),
	(20, 2, 17, 3, 1798196863876248, NULL, 'message.added', '\x93c617062139c64767a825518525d29a', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226333222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2272656365697074222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(21, 2, 18, 3, 1798196863876281, -8948351132757783491, 'tool.requested', '\xc5115ce45da84d5000dacdbe6d40cf98', '\xa9427ab1b489a1d610e46da80390d203', '\x017b226e616d65223a2272656365697074222c226d657373616765223a31372c22666f726d6174223a226f70656e6169222c226964223a226333222c22617267756d656e7473223a7b7d7d'),
	(22, 2, 19, 3, 1798196863877700, -6775095804853304145, 'tool.started', '\xe2db9fc24588586f17035015076a2e86', '\xa9427ab1b489a1d610e46da80390d203', '\x017b22726566223a31382c226e616d65223a2272656365697074222c226964223a226333222c2272756e223a347d'),
	(23, 2, 20, 3, 1798196863879739, -7725755762987053494, 'tool.finished', '\xf86974caf6a40915018fcbe7d8f3ce5b', '\xa9427ab1b489a1d610e46da80390d203', '\x017b22726566223a31382c226e616d65223a2272656365697074222c22737461747573223a22737563636565646564222c226964223a226333222c22726573756c74223a223c726563656970742031323e222c22666f726d6174223a226f70656e6169222c227374617274223a31392c2261735f74657874223a747275657d'),
	(24, 2, 21, 3, 1798196863880727, -1137358792266619036, 'run.finished', '\xc0e4c3827a3dedfd6d053f65b5a74283', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a347d'),
	(25, 2, 22, 3, 1798196863882583, 5208062448655701614, 'message.added', '\x3ad26dc2d40e8af5bc18a41131221634', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a226e6f626f6479222c22636f6e74656e74223a2253747261792e227d2c22666f726d6174223a226f70656e6169222c227374726179223a747275657d'),
	(26, 2, 23, 3, 1798196863883532, 6912024404984874315, 'run.started', '\xa3b2d8bc59d9ca30580806c30ac5a1a1', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32353431317d'),
	(27, 2, 24, 4, 1798196863885106, NULL, 'message.added', '\xc7d1b3dcdd71eb7b12ea353bd303935d', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226334222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22736c6f77222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(28, 2, 25, 4, 1798196863885142, -6795488515970410517, 'tool.requested', '\x4ccbfc2429a4144435e93642c7215771', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b226e616d65223a22736c6f77222c226d657373616765223a32342c22666f726d6174223a226f70656e6169222c226964223a226334222c22617267756d656e7473223a7b7d7d'),
	(29, 2, 26, 4, 1798196863886237, -3404017336582324523, 'tool.started', '\x457bfc5347d01e9df29bf0b1e6770e7e', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334222c2272756e223a32337d'),
	(30, 2, 27, 4, 1798196863886973, NULL, 'run.started', '\x46d6726788513d01459e2cb92e7b7772', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32353431312c2273757065727365646573223a32337d'),
	(31, 2, 28, 4, 1798196863887040, 3163962672004489840, 'tool.interrupted', '\x52677363733410a68404272127b87478', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334227d'),
	(32, 2, 29, 4, 1798196863889458, 2756154124551262369, 'tool.started', '\x6c370c09885d2ab22336fe087e503d46', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334222c2272756e223a32377d'),
	(33, 2, 30, 4, 1798196863891507, 4141244848364452142, 'tool.finished', '\xc428cad7bc66c6953dbddac0fa38ca31', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c22737461747573223a22737563636565646564222c226964223a226334222c22726573756c74223a2266726f6d20746865206e657765722072756e222c22666f726d6174223a226f70656e6169222c227374617274223a32397d'),
	(34, 2, 31, 4, 1798196863892240, -7012072507462482552, 'run.finished', '\xdf7dbb52c3523a6d7c802e076d59c8c0', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a32377d'),
	(35, 2, 32, 4, 1798196863894507, -5186418534478387607, 'tool.finished', '\x5eddb02aff7f941af931cc43873eeeb6', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c22737461747573223a22737563636565646564222c226964223a226334222c22726573756c74223a2266726f6d20746865206f6c6465722072756e222c22666f726d6174223a226f70656e6169222c227374617274223a32362c226c617465223a747275652c226475706c6963617465223a747275657d'),
	(36, 2, 33, 4, 1798196863899954, -2228045813265908940, 'messages.spliced', '\x2e33aa24b038da8b7ca0e8aaf99f4ba0', NULL, '\x017b22616374696f6e223a2265646974222c2272656d6f7665223a5b5b31372c31372c66616c73655d5d2c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224f6e65206d6f6d656e742e222c22746f6f6c5f63616c6c73223a5b7b226964223a226333222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2272656365697074222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b31372c31372c66616c73655d2c226b65657073223a5b31385d7d'),
	(37, 2, 34, 4, 1798196863900998, 4255865862118210028, 'checkpoint.created', '\x5af0f68a94e63747d7ba84412d75595d', '\x318989bed449f49d91e2224dba3d676c', '\x017b226e616d65223a22746f6f6c73227d'),
	(38, 2, 35, 4, 1798196863901717, 5391097978606123813, 'confidence.updated', '\x7cf4553d7132618aa3f964b5a72bf318', NULL, '\x017b2276616c7565223a302e37352c22726561736f6e223a226f7264657220666f756e64227d'),
	(39, 2, 36, 4, 1798196863902346, -792679863925106971, 'confidence.rule_set', '\xb80806b833dc848bab44d71a9cb1cbf4', NULL, '\x017b2272756c65223a7b227374617274223a302e352c226f6e5f73756363657373223a302e312c226f6e5f6572726f72223a302e32352c226f6e5f6c6f6f70223a302e332c226c6f6f705f6166746572223a337d7d'),
	(40, 2, 37, 4, 1798196863904166, -5483174232171110760, 'task.started', '\x72c2870601fbd7e7424c82d0f2f48472', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a2261736b696e67222c226d6f766573223a7b2261736b696e67223a5b22626f6f6b6564222c2263616e63656c6c6564225d2c22626f6f6b6564223a5b5d2c2263616e63656c6c6564223a5b5d7d2c227479706573223a7b22737472656574223a22737472222c2270617263656c73223a22696e74227d2c227265717569726573223a7b22626f6f6b6564223a5b22737472656574222c2270617263656c73225d7d7d'),
	(41, 2, 38, 4, 1798196863905340, 7150264099526858819, 'task.updated', '\x105fe3140123fe9e1fd0ec389700d221', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a2261736b696e67222c227374617274223a33372c22736c6f7473223a7b22737472656574223a2231204d696c6c204c616e65227d7d'),
	(42, 2, 39, 4, 1798196863906789, 118091994648041366, 'task.updated', '\xece0a1d1131bee95e941f684b63c415f', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a22626f6f6b6564222c227374617274223a33372c2270726576696f7573223a2261736b696e67222c22736c6f7473223a7b22737472656574223a2231204d696c6c204c616e65222c2270617263656c73223a327d2c22726561736f6e223a22616772656564222c2266696e616c223a747275657d'),
	(43, 2, 40, 4, 1798196863908408, -8952372884339991405, 'task.started', '\x72564d5d8eff4574e779194aeecc3d1c', '\x2242810378224649e9b2a247cd6b667c', '\x017b226e616d65223a22666f6c6c6f77207570222c226d616368696e65223a22746f646f222c22737461747573223a22746f646f222c226d6f766573223a7b22746f646f223a5b22646f696e67222c22646f6e65225d2c22646f696e67223a5b22746f646f222c22646f6e65225d2c22646f6e65223a5b5d7d2c227479706573223a7b226e6f7465223a22737472227d7d'),
	(45, 2, 42, 4, 1798196863909734, -6557420973314495424, 'x.refunded', '\x1d177a01f018f6b13bd0dd07dea6b871', NULL, '\x017b7d'),
	(46, 2, 43, 4, 1798196863913220, 2968135117621286912, 'summary.created', '\x871d2d2e9416def0b1e9c3f96a97261a', NULL, '\x017b2274657874223a224f7264657220372077617320726566756e6465642e222c22636f76657273223a5b5b332c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c32332c66616c73655d5d7d'),
	(49, 2, 46, 5, 1798196863917721, -5313390599664144439, 'checkpoint.created', '\x246b4a5851cf3bd8afd293e3af750498', '\x8e8546688baee0d5e9b8bee26afffd16', '\x017b226e616d65223a226265666f72652073706c69636573227d'),
	(51, 2, 48, 5, 1798196863919572, -1880988800762285769, 'messages.spliced', '\x719aed90dec8724a019c9886766f7c55', NULL, '\x017b22616374696f6e223a2265646974222c22726561736f6e223a227479706f222c2272656d6f7665223a5b5b34372c34372c66616c73655d5d2c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2241207479706f2e227d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b34372c34372c66616c73655d7d'),
	(54, 2, 51, 6, 1798196863923332, -5836879244808011554, 'message.added', '\xe88f923556590ca9f1d70b204bd4651f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a224e65766572206d696e642e227d2c22666f726d6174223a226f70656e6169227d'),
	(56, 2, 53, 6, 1798196863925254, 6743558123953802077, 'message.added', '\x7956997767b51b9d51e518c5db7f21a3', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f206b657474656c732e227d2c22666f726d6174223a226f70656e6169227d'),
	(58, 2, 55, 7, 1798196863927080, NULL, 'message.added', '\x78641227a793c1726406514f52ff3021', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226335222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22636861726765222c22617267756d656e7473223a227b5c2263656e74735c223a203930307d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(59, 2, 56, 7, 1798196863927112, 1056817535993033983, 'tool.requested', '\xa1e3cec1477c8423831e764ead81ac7b', '\x5305e57b94b5f70bc5e4a9c89f17146f', '\x017b226e616d65223a22636861726765222c226d657373616765223a35352c22666f726d6174223a226f70656e6169222c226964223a226335222c22617267756d656e7473223a7b2263656e7473223a3930307d7d'),
	(60, 2, 57, 7, 1798196863928081, 6084014424682714411, 'tool.started', '\x2cf40178083a66c2ba1ebf305b4e706f', '\x5305e57b94b5f70bc5e4a9c89f17146f', '\x017b22726566223a35362c226e616d65223a22636861726765222c226964223a226335227d'),
	(63, 2, 60, 8, 1798196863930266, 8428949460274693155, 'x.tick', '\x4fc6a705b6ccb22ac13b14821324cad4', NULL, '\x013539'),
	(65, 2, 62, 8, 1798196863932540, -7350860091382924106, 'x.tick', '\x40f9115ec277f0686a5d20f3018bd8b0', NULL, '\x013631'),
	(67, 2, 64, 8, 1798196863934709, -7579782358049883300, 'x.tick', '\x5b6658897847fd4f2185d30549b011e5', NULL, '\x013633'),
	(69, 2, 66, 8, 1798196863936805, -6945213107815155918, 'x.tick', '\x5867cf60a8acec90b327288f456f37f1', NULL, '\x013635'),
	(71, 2, 68, 8, 1798196863938861, 2091280032752373587, 'x.tick', '\x407ea14fd380cb9437de6e49bebc6d62', NULL, '\x013637'),
	(73, 2, 70, 8, 1798196863940841, -5321362245976029462, 'x.tick', '\xfd6883ed827df4fd64eca348310845f9', NULL, '\x013639'),
	(75, 2, 72, 8, 1798196863942779, 2002890091777660864, 'x.tick', '\x8f439ad77b0dae861a153b2888b6d601', NULL, '\x013731'),
	(77, 2, 74, 8, 1798196863944719, 1133371972369419921, 'x.tick', '\x821bd8551f0b2b623e8627a59888abfe', NULL, '\x013733'),
	(79, 2, 76, 8, 1798196863946846, 5365308137714711722, 'x.tick', '\x7cdc7c9b1c6a214e27bb4d258b5b3dd7', NULL, '\x013735'),
	(81, 2, 78, 8, 1798196863949057, -4512601183740506755, 'x.tick', '\x5e29d2b59e948b3690c4a00f7b2a20b8', NULL, '\x013737'),
	(83, 2, 80, 8, 1798196863951086, 4536940208651622872, 'x.tick', '\x5c15d7d5e277978e6c7c5ddc6d839dab', NULL, '\x013739'),
	(85, 2, 82, 8, 1798196863953058, -7784083337398302076, 'x.tick', '\x7fd72efa731f2df42a1b937d0d60a58f', NULL, '\x013831'),
	(87, 2, 84, 8, 1798196863955053, -611947478118742932, 'x.tick', '\xe35b10151f24517a9b39882a57d1baf8', NULL, '\x013833'),
	(89, 2, 86, 8, 1798196863960775, 3442264921918067171, 'x.tick', '\x276ab40b1bab3efee93820afc4fdaa13', NULL, '\x013835'),
	(91, 2, 88, 8, 1798196863963148, -5095202160731490420, 'x.tick', '\xf08a8dea5ca0d8c472024f756cb9a072', NULL, '\x013837'),
	(93, 2, 90, 8, 1798196863965156, -1575427743054214267, 'x.tick', '\x2f4c901ffb1fc29b7558571b6cef0806', NULL, '\x013839'),
	(95, 2, 92, 8, 1798196863967081, -3717686274654278553, 'x.tick', '\x35cfedc6a05e802ef946969872377b97', NULL, '\x013931'),
	(97, 2, 94, 8, 1798196863969078, -8606677453689009729, 'x.tick', '\xca3a13936851760b0bdfdba8fe68f959', NULL, '\x013933'),
	(99, 2, 96, 8, 1798196863971261, 6581998032929817019, 'x.tick', '\x5ae220ecab09f57040d158f7a2395c3c', NULL, '\x013935'),
	(101, 2, 98, 8, 1798196863973376, 8516729010458428069, 'x.tick', '\xbe60bda2199c9057ca008ed179a62d1f', NULL, '\x013937'),
	(103, 2, 100, 8, 1798196863975225, -3220660718681965728, 'x.tick', '\xb1fbdfe6ef52b98e6c93b03240af545c', NULL, '\x013939'),
	(105, 2, 102, 8, 1798196863977166, 6431967670523875972, 'x.tick', '\x278d5d690a17ade0ae56286ec3396281', NULL, '\x01313031'),
	(107, 2, 104, 8, 1798196863979081, -6322414118218583243, 'x.tick', '\xd27db331e7396a198befab8a0dd91d55', NULL, '\x01313033'),
	(109, 2, 106, 8, 1798196863981065, 7684388315653057073, 'x.tick', '\xb20e293ad6f2b057666594316c0d329e', NULL, '\x01313035'),
	(111, 2, 108, 8, 1798196863983237, -6303194943326929748, 'x.tick', '\x6b23c36a865985c4d9486d589d581373', NULL, '\x01313037'),
	(113, 2, 110, 8, 1798196863985365, 698798214029342304, 'x.tick', '\xf487092da9fc53823e735e2f593133ac', NULL, '\x01313039'),
	(115, 2, 112, 8, 1798196863987256, 9002933752364031499, 'x.tick', '\x1d345cbb33534435d1f022de25372cee', NULL, '\x01313131'),
	(117, 2, 114, 8, 1798196863989424, 2872147419159418992, 'x.tick', '\xcd46f4478f6b24a4813acfffb95ec976', NULL, '\x01313133'),
	(119, 2, 116, 8, 1798196863991567, 9013709148516844475, 'x.tick', '\x9f4b332ac143f916191851c115cb5cfc', NULL, '\x01313135'),
	(121, 2, 118, 8, 1798196863993699, 645338047755577686, 'x.tick', '\x4427b3af8ae7521c801b52eeef8fa1c8', NULL, '\x01313137'),
	(123, 2, 120, 8, 1798196863995743, 9072195284516507522, 'x.tick', '\x410f2600317e659cbf640eade431f93f', NULL, '\x01313139'),
	(125, 2, 122, 8, 1798196863997763, 7303039078004043245, 'x.tick', '\x17d5452da8074d30ae2fd45363005340', NULL, '\x01313231'),
	(127, 2, 124, 8, 1798196863999847, -4159384461746805490, 'x.tick', '\x75432b41f2858afd09b5df0784e1b972', NULL, '\x01313233'),
	(129, 2, 126, 8, 1798196864001950, -3907319269064939934, 'x.tick', '\x13ea5028b6c64dc0c7a9ca78b78ab872', NULL, '\x01313235'),
	(131, 2, 128, 8, 1798196864003937, -3776453412897456004, 'x.tick', '\x4bf4b1da4a9a80d37afc36ba49073471', NULL, '\x01313237'),
	(133, 2, 130, 8, 1798196864008138, 6655503388053963970, 'x.tick', '\xa4bd890d92cdadd432d646ec30ec4a70', NULL, '\x01313239'),
	(135, 2, 132, 8, 1798196864010299, 5686148579398917650, 'x.tick', '\xdc0679eca6e5a8caea46d484dbcb59cb', NULL, '\x01313331'),
	(136, 3, 133, 8, 1798196864011601, -8165543696475421155, 'thread.forked', '\x760b06f556f1077768b91bf7514e6628', NULL, '\x017b22706172656e74223a22737570706f7274222c226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(139, 4, 13, 1, 1798196864021900, 1538942929415944250, 'thread.forked', '\x88c377e75f8ad8e58f3f38a87ae5f14b', NULL, '\x017b22706172656e74223a22737570706f72742d666f726b222c226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(140, 4, 14, 2, 1798196864026172, 494534830741123133, 'message.added', '\x022f0a5a5cd8a53216d1ee0279457a3b', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22416e6f74686572207761792e227d2c22666f726d6174223a226f70656e6169227d'),
	(141, 5, 1, 0, 1798196864027301, -1514370850488048031, 'message.added', '\xe60fc108ee700025587d5b7f5a876a3c', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2257696c6c206974207261696e20686572653f227d2c7b2274797065223a22696d616765222c22736f75726365223a7b2274797065223a22626173653634222c226d656469615f74797065223a22696d6167652f706e67222c2264617461223a224141227d7d5d7d2c22666f726d6174223a22616e7468726f706963227d'),
	(148, 5, 8, 1, 1798196864029662, NULL, 'message.added', '\x0a084188a80ec75d2ca66877de93e18f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a22746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a2261222c22636f6e74656e74223a225261696e2e227d2c7b2274797065223a22746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a2262222c22636f6e74656e74223a2254696d6564206f75742e222c2269735f6572726f72223a747275657d5d7d2c22666f726d6174223a22616e7468726f706963227d'),
	(149, 5, 9, 1, 1798196864029698, NULL, 'tool.finished', '\x0af9c2be5c2c38e81eb6534e7ef1e7c2', '\xbe20a31b847fb05a0c867c9b63b3a873', '\x017b22726566223a342c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a2261222c226d657373616765223a387d'),
	(44, 2, 41, 4, 1798196863909126, -5848753743401540187, 'x.refunded', '\x5077e05510f94342d0d204b806634503', NULL, '\x017b2263656e7473223a3530307d'),
	(47, 2, 44, 5, 1798196863914088, -5750646925347191227, 'message.added', '\xdf6fcf6411d23c37b2da1f41e1d99124', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22416e797468696e6720656c73653f227d2c22666f726d6174223a226f70656e6169227d'),
	(48, 2, 45, 5, 1798196863916944, 2418089457109268838, 'summary.created', '\x125f0e0a95beff88171249827f8db5ce', NULL, '\x017b2274657874223a224f7264657220372077617320726566756e6465642e20416c6c20646f6e652e222c22636f76657273223a5b5b332c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c34332c66616c73655d5d2c2270726576696f7573223a34337d'),
	(50, 2, 47, 5, 1798196863918339, -6264450178360115823, 'message.added', '\x7aabac090e66ebad5d87bac4703e6f26', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2241207470796f2e227d2c22666f726d6174223a226f70656e6169227d'),
	(52, 2, 49, 6, 1798196863920206, 7934415961429503677, 'message.added', '\x18969890a3341eba6bb51f53d1e6ed02', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22412077726f6e67207475726e2e227d2c22666f726d6174223a226f70656e6169227d'),
	(53, 2, 50, 6, 1798196863922558, -6442620385754029884, 'messages.spliced', '\x322836a82c60dc67fc38f9617d755f52', NULL, '\x017b22616374696f6e223a22726577696e64222c22726561736f6e223a2274727920616761696e222c22726573746f7265223a5b5b322c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c34342c66616c73655d5d2c2273756d6d617279223a5b34352c5b31382c34332c66616c73655d5d7d'),
	(55, 2, 52, 6, 1798196863924579, -2702957151138340673, 'messages.spliced', '\x0b7f2c3e853c5dd16c67ae4987dc5620', NULL, '\x017b22616374696f6e223a2268696465222c2272656d6f7665223a5b5b35312c35312c66616c73655d5d7d'),
	(57, 2, 54, 6, 1798196863926383, 7750433360294680791, 'messages.spliced', '\xb9dda2574075a8018af987f636179eef', NULL, '\x017b22616374696f6e223a2265646974222c2272656d6f7665223a5b5b35332c35332c66616c73655d5d2c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f206b6574746c65732e227d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b35332c35332c66616c73655d7d'),
	(61, 2, 58, 8, 1798196863928798, NULL, 'message.added', '\x6b385d3aff81e0710adc263e31992975', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226336222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22617070726f7665222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(62, 2, 59, 8, 1798196863928829, 3414599879987880554, 'tool.requested', '\x1c86693dca43678075fc2786add451ae', '\xfae8fe3b0cb737791fb1bba713f1ecce', '\x017b226e616d65223a22617070726f7665222c226d657373616765223a35382c22666f726d6174223a226f70656e6169222c226964223a226336222c22617267756d656e7473223a7b7d7d'),
	(64, 2, 61, 8, 1798196863931505, 4863988527764164682, 'x.tick', '\x98b17fd5dc806f5802c1223ab262f666', NULL, '\x013630'),
	(66, 2, 63, 8, 1798196863933683, -8746356785091309029, 'x.tick', '\x5d4d85218c2241bc3b7bcea8b41582f4', NULL, '\x013632'),
	(68, 2, 65, 8, 1798196863935731, 4652709875131056244, 'x.tick', '\xed5b28759663945288c74876e462097b', NULL, '\x013634'),
	(70, 2, 67, 8, 1798196863937867, 6554433724267744472, 'x.tick', '\x3fb32e316240bf26428f7508ddc762af', NULL, '\x013636'),
	(72, 2, 69, 8, 1798196863939821, 1150727948939047473, 'x.tick', '\x4ed217724d6167e918a887fe6c3c4e81', NULL, '\x013638'),
	(74, 2, 71, 8, 1798196863941851, -8956253971253411316, 'x.tick', '\x3cc49d0f2b9a639607a4d7014af7dd32', NULL, '\x013730'),
	(76, 2, 73, 8, 1798196863943740, 1516357300385795326, 'x.tick', '\xe1d249a1ad7019a5fac13e698c8e5aa1', NULL, '\x013732'),
	(78, 2, 75, 8, 1798196863945809, -1926551971376138317, 'x.tick', '\x16464ca8d945ec32292f25a9f17c08b3', NULL, '\x013734'),
	(80, 2, 77, 8, 1798196863947930, 459961601570141559, 'x.tick', '\x1cb3fbb1fbe37ba6bb6c63068f2c627e', NULL, '\x013736'),
	(82, 2, 79, 8, 1798196863950129, 1070704819953324543, 'x.tick', '\xaff4d3e318e2f2980c5465d9abae7049', NULL, '\x013738'),
	(84, 2, 81, 8, 1798196863952060, 6426816555690462104, 'x.tick', '\xc4bd43ad2ec582229c5ddb697b82ab73', NULL, '\x013830'),
	(86, 2, 83, 8, 1798196863954095, 7791339008227896968, 'x.tick', '\xaa14c7e2a843594b02b9fa9e6ff34165', NULL, '\x013832'),
	(88, 2, 85, 8, 1798196863956052, -8566208611505138190, 'x.tick', '\xc10350b8f5a3e4b371516309a1cc4d3d', NULL, '\x013834'),
	(90, 2, 87, 8, 1798196863962118, 558354962243536957, 'x.tick', '\x59fb1713569e9de4df8a4e2e5c96bd34', NULL, '\x013836'),
	(92, 2, 89, 8, 1798196863964168, 7009579623262294023, 'x.tick', '\xba906638dca1ec472c93cf45d1b36674', NULL, '\x013838'),
	(94, 2, 91, 8, 1798196863966133, -5246654823483817396, 'x.tick', '\x695a16b7a7f02b000c043cfd75bfe564', NULL, '\x013930'),
	(96, 2, 93, 8, 1798196863968059, -367788642347238256, 'x.tick', '\x73330e33f0cd4566072e0528324d7b75', NULL, '\x013932'),
	(98, 2, 95, 8, 1798196863970232, -2415006928163537122, 'x.tick', '\x00a89b072160e6592724fbb088d45045', NULL, '\x013934'),
	(100, 2, 97, 8, 1798196863972303, -2804459239503970437, 'x.tick', '\x6f7bf179197d704c4209b130c51d5732', NULL, '\x013936'),
	(102, 2, 99, 8, 1798196863974307, -6128329625287589947, 'x.tick', '\xfb66a0ebb57b8a6e30178c9d210d76f0', NULL, '\x013938'),
	(104, 2, 101, 8, 1798196863976200, -1380906545192596492, 'x.tick', '\x01b08ff4cbc035418e1286d287550210', NULL, '\x01313030'),
	(106, 2, 103, 8, 1798196863978148, 8317591284617433716, 'x.tick', '\x464fc745bcbc3235a15ec3127d7f7f7b', NULL, '\x01313032'),
	(108, 2, 105, 8, 1798196863980052, -5540368742709092244, 'x.tick', '\xb3e1f79ffeaa23e24074c1026484d4c6', NULL, '\x01313034'),
	(110, 2, 107, 8, 1798196863982193, -5511577548278627396, 'x.tick', '\xe61785c9309251d165c4080344552c00', NULL, '\x01313036'),
	(112, 2, 109, 8, 1798196863984297, -4091681465215130885, 'x.tick', '\x97d593421ad2947575e9b775c0063db1', NULL, '\x01313038'),
	(114, 2, 111, 8, 1798196863986306, -5045216064534878916, 'x.tick', '\x9e793b72e15908bc3666b94ae4e2d878', NULL, '\x01313130'),
	(116, 2, 113, 8, 1798196863988317, -632918535522504691, 'x.tick', '\xf462d14cd0760846413b1d3c988aae77', NULL, '\x01313132'),
	(118, 2, 115, 8, 1798196863990475, -6991386841640622800, 'x.tick', '\x922643467d0891bab1e490cc548000f6', NULL, '\x01313134'),
	(120, 2, 117, 8, 1798196863992653, -9028965976064012400, 'x.tick', '\xe1404e1a58f6acb2a6ce74c83c20a7ed', NULL, '\x01313136'),
	(122, 2, 119, 8, 1798196863994786, -8393235228517385535, 'x.tick', '\xd4b1e8ada3e366a1d8e4c68982de0628', NULL, '\x01313138'),
	(124, 2, 121, 8, 1798196863996706, 7182470055706789506, 'x.tick', '\xb7b2e50bf9e9cfb4f333f27cd992cb8d', NULL, '\x01313230'),
	(126, 2, 123, 8, 1798196863998797, -5672307241041836628, 'x.tick', '\xf10fc5a934c84eac28f58333131281aa', NULL, '\x01313232'),
	(128, 2, 125, 8, 1798196864000910, 2658920963432734648, 'x.tick', '\xb620b521ee115e7cebbd57a5a2b22b60', NULL, '\x01313234'),
	(130, 2, 127, 8, 1798196864002943, -6499276810246429893, 'x.tick', '\x4695862c936a82c147595ae515b621ed', NULL, '\x01313236'),
	(132, 2, 129, 8, 1798196864006980, 3578564600240099568, 'x.tick', '\xd7f2641c401ddebc54dac7e0952cdf00', NULL, '\x01313238'),
	(134, 2, 131, 8, 1798196864009249, -2839234912780767349, 'x.tick', '\x49eef56bb39601f9096401c5175903e8', NULL, '\x01313330'),
	(137, 3, 134, 8, 1798196864016661, NULL, 'tool.finished', '\x617e0cd907f48ad5aaebc940b4a850b3', '\xfae8fe3b0cb737791fb1bba713f1ecce', '\x017b22726566223a35392c226e616d65223a22617070726f7665222c22737461747573223a226661696c6564222c226964223a226336222c226572726f72223a2272656675736564222c22666f726d6174223a226f70656e6169227d'),
	(138, 3, 135, 8, 1798196864018910, -5168742163927137155, 'confidence.updated', '\xd3dc7834ffc81638771a2a405b9e1e32', NULL, '\x017b2276616c7565223a302e352c22726561736f6e223a22617070726f7665206661696c6564227d'),
	(142, 5, 2, 1, 1798196864028576, NULL, 'message.added', '\x5012790fa4dd612b5cf34645d507a943', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a227468696e6b696e67222c227468696e6b696e67223a224c6f6f6b2069742075702e222c227369676e6174757265223a2263326c6e227d2c7b2274797065223a227365727665725f746f6f6c5f757365222c226964223a227331222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a227765625f7365617263685f746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a227331222c22636f6e74656e74223a5b5d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2261222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2262222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2263222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d5d7d2c22666f726d6174223a22616e7468726f706963222c226d6f64656c223a226d656469756d222c227573616765223a7b22696e7075745f746f6b656e73223a31302c226f75747075745f746f6b656e73223a352c2263616368655f726561645f696e7075745f746f6b656e73223a39307d7d'),
	(143, 5, 3, 1, 1798196864028623, NULL, 'tool.requested', '\x62d19ffccba9f9dd5a4acd2404975aec', '\x2f388bc576faefc8131a0cb2b8faf0a9', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a227331222c22617267756d656e7473223a7b2263697479223a224f736c6f227d2c226b696e64223a227365727665725f746f6f6c5f757365222c22686f73746564223a747275657d'),
	(144, 5, 4, 1, 1798196864028641, NULL, 'tool.requested', '\x1d4a091572319380f2893b490e0de644', '\xbe20a31b847fb05a0c867c9b63b3a873', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2261222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(145, 5, 5, 1, 1798196864028654, NULL, 'tool.requested', '\xbb2a4dddf1d931a1e2fddb13c220b4a4', '\xf4ebeff551eee5497d208b471545993c', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2262222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(146, 5, 6, 1, 1798196864028666, NULL, 'tool.requested', '\xd81886c7397ea4c50558d006604af14c', '\xc7b53268fa31998f9ce2fd9bdf31dc9c', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2263222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(147, 5, 7, 1, 1798196864028682, -9087802176434574946, 'tool.finished', '\xb9be19354c0a90d60e4b7b36e3d07dde', '\x2f388bc576faefc8131a0cb2b8faf0a9', '\x017b22726566223a332c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a227331222c226d657373616765223a327d'),
	(153, 6, 2, 1, 1798196864033467, NULL, 'message.added', '\x71b24519c4e6b4626c69ccf2a19f4c3c', NULL, '\x017b226d657373616765223a7b2274797065223a22726561736f6e696e67222c226964223a2272735f31222c2273756d6d617279223a5b5d7d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(154, 6, 3, 1, 1798196864033532, NULL, 'message.added', '\x2deb61b9d994db2132372fdf0c6846cb', NULL, '\x017b226d657373616765223a7b2274797065223a227765625f7365617263685f63616c6c222c226964223a2277735f31222c22737461747573223a22636f6d706c65746564227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(155, 6, 4, 1, 1798196864033555, NULL, 'tool.requested', '\x051cc56911cc1283e89cb9e239cad4c3', '\x6d6f0cce33fdcc62ef632e54fb3773ec', '\x017b226e616d65223a227765625f736561726368222c226d657373616765223a332c22666f726d6174223a22726573706f6e736573222c226964223a2277735f31222c22617267756d656e7473223a7b7d2c226b696e64223a227765625f7365617263685f63616c6c222c22686f73746564223a747275657d'),
	(156, 6, 5, 1, 1798196864033573, NULL, 'tool.finished', '\xf7ffb0428f8abb04e8e60fec7dd54e33', '\x6d6f0cce33fdcc62ef632e54fb3773ec', '\x017b22726566223a342c226e616d65223a227765625f736561726368222c22737461747573223a22737563636565646564222c226964223a2277735f31222c226d657373616765223a337d'),
	(157, 6, 6, 1, 1798196864033669, NULL, 'message.added', '\xd5789f6927eea0ff2ac641066a7023eb', NULL, '\x017b226d657373616765223a7b2274797065223a2266756e6374696f6e5f63616c6c222c2263616c6c5f6964223a226631222c226e616d65223a22747261636b222c22617267756d656e7473223a226e6f74204a534f4e227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(158, 6, 7, 1, 1798196864033690, NULL, 'tool.requested', '\x79b01a5a2d39d86cb80572887c390f62', '\x188e9b370a1fc8d548ae5172eb31dd05', '\x017b226e616d65223a22747261636b222c226d657373616765223a362c22666f726d6174223a22726573706f6e736573222c226964223a226631222c22617267756d656e7473223a226e6f74204a534f4e227d'),
	(159, 6, 8, 1, 1798196864033719, NULL, 'message.added', '\x6a3443ee4b8706cd95d6096696eed004', NULL, '\x017b226d657373616765223a7b2274797065223a22637573746f6d5f746f6f6c5f63616c6c222c2263616c6c5f6964223a226632222c226e616d65223a227368656c6c222c22696e707574223a2264617465227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765222c227573616765223a7b22696e7075745f746f6b656e73223a372c226f75747075745f746f6b656e73223a382c226f75747075745f746f6b656e735f64657461696c73223a7b22726561736f6e696e675f746f6b656e73223a337d7d7d'),
	(160, 6, 9, 1, 1798196864033747, -3415111280043020435, 'tool.requested', '\x3cc757e25e18a47841c0982181087ae1', '\x64db82c3ee7dc791a6a602c2e1830b31', '\x017b226e616d65223a227368656c6c222c226d657373616765223a382c22666f726d6174223a22726573706f6e736573222c226964223a226632222c22617267756d656e7473223a2264617465222c226b696e64223a22637573746f6d5f746f6f6c5f63616c6c227d'),
	(165, 7, 2, 0, 1798196864037794, 8339422912289293454, 'message.added', '\x72dfc65d63a961837850f7a5734398dc', NULL, '\x217b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a7b2224746c223a22737472222c2276223a2268616c6620612070616972205c5c75643833642c2061204e554c205c753030303020616e642061205c5c5c5c227d2c2273636f7265223a7b2224746c223a22666c6f6174222c2276223a226e616e227d7d7d'),
	(181, 11, 1, 0, 1798196864106986, 2040809472209138469, 'value.set', '\x7606aa13a1f4c35d02dd55781bf11faf', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(183, 11, 3, 0, 1798196864112222, 6446803997153661442, 'value.set', '\xe7793bfa0e8e5ee8ba0ec29b403f1bf6', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a312c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(186, 12, 2, 0, 1798196864117385, 3767778722282737387, 'value.set', '\xeb114bdb66dd39e73167b8862a86aec1', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a22736861726564227d2c2263726561746564223a313739383139363836343131353833392c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(188, 12, 4, 0, 1798196864120058, -51005531323190377, 'value.deleted', '\x58e56f103c367267584c166c87667c41', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(189, 10, 6, 0, 1798196864121186, -6503336206190686280, 'scope.registered', '\x980e0a708837b88d0d002230f50ab10c', '\xa12a12bff758b72e1c4834ae656d1f2f', '\x017b22726566223a226d656d6f72793a2f2f636f6e766572736174696f6e222c2273636f7065223a22746872656164222c22616363657373223a22726561642d7772697465227d'),
	(190, 13, 1, 0, 1798196864122323, -2897042468091242671, 'value.set', '\xb5328977538282f25a767d9aea1d41d2', '\x5365a21bbe21e5c810c1a841ba88f40f', '\x017b226b6579223a2272657475726e73222c2276616c7565223a2233302064617973227d'),
	(191, 14, 1, 0, 1798196864124174, -8358510083260397273, 'scope.registered', '\x9932751b2c7b1d9bb76f4b9aea148bde', '\x62edda4d810cb5506493c327175c5101', '\x017b22726566223a226d656d6f72793a2f2f706f6c6963696573222c2273636f7065223a22736861726564222c22616363657373223a2272656164222c226e616d65223a22706f6c6963696573227d'),
	(192, 11, 5, 0, 1798196864127157, -7256416612439933254, 'fact.added', '\x5c37aec45f951c4bf0d483fb3f12bb24', NULL, '\x017b2274657874223a2249206b65657020626565732e222c226d65746164617461223a7b2263617465676f7279223a22686f626279227d2c227468726561645f6964223a22737570706f7274227d'),
	(193, 11, 6, 0, 1798196864132566, -608681682425316792, 'fact.updated', '\x2bccfd4a447cf088c8ae0763591bb560', NULL, '\x017b2266616374223a352c2274657874223a2249206b6565702062656573206f6e2074686520726f6f662e222c226d65746164617461223a7b226869766573223a327d2c226b6579223a22686f626279227d'),
	(205, 11, 18, 0, 1798196864162617, -801199834341948040, 'fact.added', '\x0f340d43b27aa7b6055f5f6471fdd32f', NULL, '\x017b2274657874223a2249206f776e20612063616e6f652e222c22726f6c65223a2275736572227d'),
	(209, 15, 1, 0, 1798196864177937, NULL, 'thread.assigned', '\x9e9ae2e87aaee26476a154cfbcfadb48', NULL, '\x017b22757365725f6964223a227531227d'),
	(210, 15, 2, 0, 1798196864178031, 4840763288415143740, 'message.added', '\x4ae1f9594f1035353bcc33cd0a932d7c', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22576865726520646f2049206c6976653f227d7d'),
	(218, 19, 1, 0, 1798196864204861, NULL, 'thread.assigned', '\xf5fa139d872ffb04c47c60f51cae4f97', NULL, '\x017b226167656e745f6964223a226772617068227d'),
	(219, 19, 2, 0, 1798196864205126, NULL, 'langgraph.message', '\xb1c9c402511281f5255d2298d8975fa0', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c226578747261223a7b226964223a2266306363366261382d306630312d343637652d613262632d356165343762303234346165222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(220, 19, 3, 0, 1798196864205209, NULL, 'langgraph.checkpoint', '\xa05fbfb29630bbf7832b3ff712990827', '\x5a8531a53c8979fab1e700fbb94e7261', '\x017b226964223a2231663230303533362d386336622d363035352d626666662d343064306264313466373761222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3230343337382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a327d5d7d7d7d7d7d'),
	(221, 19, 4, 0, 1798196864205226, -5568219987228864204, 'langgraph.latest', '\xeb99aef6170ab876f7cb2a29cd24dbbd', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386336622d363035352d626666662d343064306264313466373761227d'),
	(222, 19, 5, 0, 1798196864209329, -1330612373161886067, 'langgraph.writes', '\xea9de247d44f3768c5c2df7d3c65bd1a', '\x5a8531a53c8979fab1e700fbb94e7261', '\x017b22636865636b706f696e74223a2231663230303533362d386336622d363035352d626666662d343064306264313466373761222c227461736b223a2264393031636634352d633838302d356435362d363938612d623238643031316561356333222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a327d5d7d5d2c5b312c226272616e63683a746f3a6d6f64656c222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(223, 19, 6, 0, 1798196864211545, NULL, 'langgraph.list', '\x2ff9fd12ead91f2c97996b9dc31021c1', NULL, '\x017b22706965636573223a5b325d7d'),
	(224, 19, 7, 0, 1798196864212476, NULL, 'message.added', '\x4ce43811489cc59f7658131e761dad19', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a2266306363366261382d306630312d343637652d613262632d356165343762303234346165222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(225, 19, 8, 0, 1798196864212571, NULL, 'langgraph.checkpoint', '\x06f649d9c76c7e864fedb71ecd1a1da0', '\x6553b05766c46d0cb05a959e4dfe3bc2', '\x017b226964223a2231663230303533362d386337302d366261362d383030302d303739613464353435373636222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3230363731342b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a322c226272616e63683a746f3a6d6f64656c223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6d6f64656c222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a367d2c226272616e63683a746f3a6d6f64656c223a7b7d7d2c22706172656e74223a2231663230303533362d386336622d363035352d626666662d343064306264313466373761222c2273686f776e223a367d'),
	(226, 19, 9, 0, 1798196864212589, -8434614821949391254, 'langgraph.latest', '\xb15616a1523fecc0099fc9999a1171fa', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386337302d366261362d383030302d303739613464353435373636227d'),
	(214, 12, 5, 0, 1798196864186469, 1153714412814781272, 'event.erased', '\x593223258a94167896f3ef03538e0b01', NULL, '\x017b7d'),
	(150, 5, 10, 1, 1798196864029714, 4282835433357436, 'tool.finished', '\xd6e0b4033abdbdf142f4feceb5b32996', '\xf4ebeff551eee5497d208b471545993c', '\x017b22726566223a352c226e616d65223a22666f726563617374222c22737461747573223a226661696c6564222c226964223a2262222c226d657373616765223a382c2270617274223a317d'),
	(151, 5, 11, 1, 1798196864030874, 4720931363165989395, 'tool.finished', '\xf78cc7217afc106329ca555f21633da9', '\xc7b53268fa31998f9ce2fd9bdf31dc9c', '\x017b22726566223a362c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a2263222c22726573756c74223a7b2263656c73697573223a347d2c22666f726d6174223a22616e7468726f706963227d'),
	(152, 6, 1, 0, 1798196864031881, 1159195054056525833, 'message.added', '\xd108936658d5e72a5ac0e36cd70a143f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a22696e7075745f74657874222c2274657874223a22547261636b206f7264657220372e227d5d7d2c22666f726d6174223a22726573706f6e736573227d'),
	(161, 6, 10, 1, 1798196864034576, NULL, 'message.added', '\xabbd2c2c255ceb57c643bdd7544ac1d1', NULL, '\x017b226d657373616765223a7b2274797065223a2266756e6374696f6e5f63616c6c5f6f7574707574222c2263616c6c5f6964223a226631222c226f7574707574223a22496e204c6973626f6e2e227d2c22666f726d6174223a22726573706f6e736573227d'),
	(162, 6, 11, 1, 1798196864034606, -4719830368035088329, 'tool.finished', '\x5c7595d258c4de4a8859b09ce0f89213', '\x188e9b370a1fc8d548ae5172eb31dd05', '\x017b22726566223a372c226e616d65223a22747261636b222c22737461747573223a22737563636565646564222c226964223a226631222c226d657373616765223a31307d'),
	(163, 6, 12, 1, 1798196864035678, 5456696998916256730, 'tool.finished', '\x46c315e55908f6467161fc8522986003', '\x64db82c3ee7dc791a6a602c2e1830b31', '\x017b22726566223a392c226e616d65223a227368656c6c222c22737461747573223a22737563636565646564222c226964223a226632222c22726573756c74223a224d6f6e646179222c22666f726d6174223a22726573706f6e736573222c226b696e64223a22637573746f6d5f746f6f6c5f63616c6c227d'),
	(164, 7, 1, 0, 1798196864036745, -8672997056643038431, 'message.added', '\x27f386f059954e0bebc49b02c97fecca', NULL, '\x1128b52ffd60ac022d020062c40e15a0b539153621e0a77cba338dac220c441d96a8ca406bd504c3993e0173622eecc88e928eb6821f7a456884270d7a9ca957037eaaae2e44a64d550100c3d850a928'),
	(166, 7, 3, 0, 1798196864038492, 7006022003034612195, 'x.compressed_and_escaped', '\xf52053569509bbb9c80826dbd45daa5d', NULL, '\x3128b52ffd60fd024d04009287191c708973ad8e64131a6552d8d7b9b7ffbfafe25235256b3916a02a0c01f1c6d909ae9917c3332a4a6bd06503a1976b68aa557b1c035d81a5292d959260335e37a1ae01f18eeb2f4f73908c57651826c9a177c837ae0b4f841df1fc639acfde5ef1889df979140b00850254980057895504fa94b927b75a4b094226409124d4184311b7ae3906'),
	(167, 8, 1, 0, 1798196864075174, -7290425389016156245, 'run.started', '\x60a1036bd58c6c3e56293935508b496b', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32353431317d'),
	(168, 8, 2, 0, 1798196864079234, 4849859109935790016, 'message.added', '\xb27b3856252cf76a41165a0923350ea7', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2248656c6c6f3f227d7d'),
	(169, 8, 3, 0, 1798196864083092, 2299201487460548302, 'run.failed', '\xaa74629c878d83c7aafbaea786243ee1', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a312c226572726f72223a2254696d656f75744572726f723a20746865206d6f64656c20646964206e6f7420616e73776572222c2274726163656261636b223a2254726163656261636b20286d6f737420726563656e742063616c6c206c617374293a5c6e202046696c65205c227468726561642e70795c222c206c696e65203230312c20696e2072756e5c6e202020207969656c64205468726561642868616e646c65295c6e202046696c65205c2273746f72792e70795c222c206c696e65203233312c20696e205f6661696c65645f72756e5c6e2020202072616973652054696d656f75744572726f72285c22746865206d6f64656c20646964206e6f7420616e737765725c22295c6e54696d656f75744572726f723a20746865206d6f64656c20646964206e6f7420616e737765725c6e227d'),
	(170, 9, 1, 0, 1798196864090136, -4024087327543189332, 'message.added', '\xf4d6fa01737b8e6d4078bb647b79a76a', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2249732074686520626c7565206b6574746c6520696e2073746f636b3f227d7d'),
	(171, 9, 2, 0, 1798196864093526, NULL, 'message.added', '\xa60d5a7e4c1534f59896872af0b74acd', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a224f6e65227d7d'),
	(172, 9, 3, 0, 1798196864093572, -616593725693718484, 'message.added', '\x8c672cb81855f29618e04edbb8dc396f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f227d7d'),
	(173, 9, 4, 0, 1798196864095913, 1510127885282284215, 'x.refunded', '\x39d3fe22f7bedab37dc3899d5779bf48', NULL, '\x017b2263656e7473223a3235302c226e6f7465223a22636166c3a9227d'),
	(174, 9, 5, 0, 1798196864097823, -7656925774822417234, 'confidence.updated', '\xb2a1797500a8abb903e68499b47c5e34', NULL, '\x017b2276616c7565223a302e32357d'),
	(175, 9, 6, 0, 1798196864099032, -2182844537302430981, 'checkpoint.created', '\x50ddb64fe9e9aa5ea00017d02879695d', '\xcac475d995332246195256244f9eff37', '\x017b226e616d65223a2261736b6564227d'),
	(176, 10, 1, 0, 1798196864100282, NULL, 'thread.assigned', '\xc7d5aedce090f4a532937ccb4ca782da', NULL, '\x017b22757365725f6964223a227531227d'),
	(177, 10, 2, 0, 1798196864100337, -5927614070359245901, 'value.set', '\x1c31e1f4ae484a97f7ba3a3db12c215f', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77227d'),
	(178, 10, 3, 0, 1798196864102071, -4318674907849129542, 'value.set', '\x93d8925d870b563e50365f848b2b5440', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a22746872656164227d2c2263726561746564223a313739383139363836343130303333377d'),
	(179, 10, 4, 0, 1798196864103108, 3864655259123298138, 'value.set', '\x2ce5a41daebd2e80120765708cdf5d1c', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a317d'),
	(180, 10, 5, 0, 1798196864104164, -8334987123724661706, 'value.deleted', '\x7cd6a1f7e044e97af3571591d1d215ce', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65227d'),
	(182, 11, 2, 0, 1798196864109965, 3086666272348235000, 'value.set', '\xe3ca6ceb11edd3fdc5c9a3c246aa8024', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a2275736572227d2c2263726561746564223a313739383139363836343130363938362c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(184, 11, 4, 0, 1798196864114292, -1807670918375440405, 'value.deleted', '\x63bc9c2f7952d1ac89b6e0ec3681e0b5', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(185, 12, 1, 0, 1798196864115839, 7618542750749969782, 'value.set', '\xda52c5c12479a0e64121521839dce77a', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(187, 12, 3, 0, 1798196864118728, -8901793952686403946, 'value.set', '\x48f22483a880b15d9d584411755e3e45', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a312c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(194, 11, 7, 0, 1798196864137870, 6910163253192109586, 'fact.added', '\x9946020d26a06d46bfeeba6752c10e30', NULL, '\x017b2274657874223a224920676176652074776f206869766573206f66206265657320617761792e227d'),
	(195, 11, 8, 0, 1798196864143480, -6082926027014132585, 'conflict.found', '\x81763b1b940c52a98f597ef5a875f0d1', NULL, '\x017b226f6c64223a352c226e6577223a372c226b696e64223a227061727469616c222c22666f756e645f6279223a226a75646765222c22726561736f6e223a22626f7468206d617920686f6c64227d'),
	(196, 11, 9, 0, 1798196864145803, 5370965135282510501, 'fact.added', '\x6f92553b5194ba06f96c06aa53372e1a', NULL, '\x017b2274657874223a22492074616b65207465612e222c226b6579223a226472696e6b222c22636f7265223a747275657d'),
	(197, 11, 10, 0, 1798196864149582, NULL, 'fact.added', '\x9fc81d1721ab88d4980b5cea5c8559e6', NULL, '\x017b2274657874223a22492074616b6520636f666665652e222c226b6579223a226472696e6b222c22636f7265223a747275657d'),
	(198, 11, 11, 0, 1798196864149627, NULL, 'conflict.found', '\x597cff644fd8fe836b448d96293ed396', NULL, '\x017b226f6c64223a392c226e6577223a31302c226b696e64223a2274656d706f72616c222c22666f756e645f6279223a226b6579227d'),
	(199, 11, 12, 0, 1798196864149640, -260144982109328192, 'fact.superseded', '\xbf3bc32b6545c2dce606df139e13bdab', NULL, '\x017b2266616374223a392c226279223a31307d'),
	(200, 11, 13, 0, 1798196864153089, -2488946111513899492, 'fact.added', '\xab67bc69242c53ae97785d9ceb5c525b', NULL, '\x017b2274657874223a2249206c69766520696e204f736c6f2e222c226b6579223a22686f6d65227d'),
	(201, 11, 14, 0, 1798196864156680, NULL, 'fact.added', '\xe993b10e15f489228422fcbf53414783', NULL, '\x017b2274657874223a2249206c69766520696e204c696d612e222c226b6579223a22686f6d65227d'),
	(202, 11, 15, 0, 1798196864156722, 72521248495765031, 'conflict.found', '\xa6c4959e991bade53a37d10311c6e89b', NULL, '\x017b226f6c64223a31332c226e6577223a31342c226b696e64223a22616d626967756f7573222c22666f756e645f6279223a226b6579222c227175657374696f6e223a2257686963682069732072696768743a205c2249206c69766520696e204f736c6f2e5c22206f72205c2249206c69766520696e204c696d612e5c223f227d'),
	(203, 11, 16, 0, 1798196864160951, NULL, 'conflict.resolved', '\x02f6cabe1ba8b22fa2c10e6ec090b867', NULL, '\x017b22636f6e666c696374223a31352c226b656570223a31347d'),
	(204, 11, 17, 0, 1798196864160980, 4566075109763845501, 'fact.superseded', '\x8115427ef2dd778dc8a9028dda5b04cd', NULL, '\x017b2266616374223a31332c226279223a31347d'),
	(206, 11, 19, 0, 1798196864167183, -8171843689154045530, 'fact.deleted', '\x200df19e0148bc86492c411c1d6026a7', '\x5ab44e73cc99cd1a6ad34bc91b9e0e01', '\x017b2266616374223a31387d'),
	(208, 11, 21, 0, 1798196864173445, -7183991704148409136, 'events.erased', '\x7583c625a48a3cbf0b92bd18d60c3c12', NULL, '\x017b2276657273696f6e73223a5b32305d7d'),
	(207, 11, 20, 0, 1798196864168552, -5093987575746454548, 'event.erased', '\x7aba4ac00b2911130f5400543dd90db6', NULL, '\x017b7d'),
	(211, 15, 3, 0, 1798196864182782, 3769940100818365682, 'memory.recalled', '\xb417c3c55a9e7752d1f1dbdfb24f0bd5', '\x2ed6b4c1ae9f8249477df9193d20e754', '\x017b226661637473223a5b7b226964223a2231312d31302d3966633831643137222c2276657273696f6e223a31307d2c7b226964223a2231312d31342d6539393362313065222c2276657273696f6e223a31347d5d7d'),
	(227, 19, 10, 0, 1798196864217990, NULL, 'langgraph.message', '\x6a77a0accde3406072ef5840f43448e5', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f31222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c226578747261223a7b226964223a226c635f72756e2d2d30316132616365322d613464372d373337312d396535662d6165396366333632353037312d30222c22636c617373223a2241494d657373616765227d7d'),
	(228, 19, 11, 0, 1798196864218204, -5785607976778576569, 'langgraph.writes', '\xe30404744a6cfce98bc8863bd891f880', '\x6553b05766c46d0cb05a959e4dfe3bc2', '\x017b22636865636b706f696e74223a2231663230303533362d386337302d366261362d383030302d303739613464353435373636222c227461736b223a2234313935386235612d326338382d613232322d633536662d636363373165306137633038222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a31307d5d7d5d2c5b312c225f5f70726567656c5f7461736b73222c7b227365726465223a5b226d73677061636b222c22783145426b3639735957356e5a334a686347677564486c775a584f6b553256755a4a4b6c6447397662484f52684b52755957316c706e4a6c5a6e56755a4b5268636d647a67615676636d526c636765696157536d59324673624638787048523563475770644739766246396a59577873225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206d6f64656c227d'),
	(234, 19, 17, 1, 1798196864226495, NULL, 'tool.started', '\xdcce5afc0449409dd87c2c60476dce26', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226e616d65223a22726566756e64222c226964223a2263616c6c5f31227d'),
	(235, 19, 18, 1, 1798196864226529, -413938365864533268, 'langgraph.call', '\x6af8f537516684e4dcfd19d4b3947bbc', '\x144b4365d6c4647b58fc32ce5fbd5c3e', '\x017b226b6579223a223666386631333065303566393363336236396163323533393465393438663336222c22726566223a31342c227461736b223a22746f6f6c733a35366335356136652d383663322d663433392d663661352d323230393265343565663833222c227374617465223a2273746172746564227d'),
	(236, 19, 19, 1, 1798196864228728, NULL, 'langgraph.message', '\xe6c71ac819711e7bf20aaa6d880a2735', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f31227d2c226578747261223a7b226e616d65223a22726566756e64222c226964223a226c635f36346334393831342d373436352d346533662d623066382d656235373738333033393536222c22636c617373223a22546f6f6c4d657373616765227d7d'),
	(237, 19, 20, 1, 1798196864230088, NULL, 'tool.finished', '\xcab848c53f832f181e7419d055e9e30c', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f31222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a31377d'),
	(238, 19, 21, 1, 1798196864230125, 2391935496610257516, 'langgraph.call', '\x239193dd6621c6e36e6a39795553a210', '\x144b4365d6c4647b58fc32ce5fbd5c3e', '\x017b226b6579223a223666386631333065303566393363336236396163323533393465393438663336222c22726566223a31342c227461736b223a22746f6f6c733a35366335356136652d383663322d663433392d663661352d323230393265343565663833222c227374617465223a2272657475726e6564222c2276616c7565223a7b226d657373616765223a31397d7d'),
	(239, 19, 22, 1, 1798196864232873, 4736596763303950284, 'langgraph.writes', '\xfdd2adfe8a97e8a48682f82bda06ecc0', '\xd091207b34cb8e46ae5f6ec7d8e0dc09', '\x017b22636865636b706f696e74223a2231663230303533362d386338382d363732332d383030312d313930373966626235656361222c227461736b223a2235366335356136652d383663322d663433392d663661352d323230393265343565663833222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a31397d5d7d5d2c5b312c226272616e63683a746f3a6d6f64656c222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f707573682c20303030303030303030302c2030303030303030303030227d'),
	(254, 20, 4, 1, 1798196864254485, NULL, 'message.added', '\xc4fffecee8bffd2d1cbfa58bc3ce540a', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f726566756e64222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c227573616765223a7b2270726f6d70745f746f6b656e73223a31302c22636f6d706c6574696f6e5f746f6b656e73223a32307d7d'),
	(255, 20, 5, 1, 1798196864254536, NULL, 'tool.requested', '\x59d9c237a25a76b8b332737f13487b94', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b226e616d65223a22726566756e64222c226d657373616765223a342c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f726566756e64222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(256, 20, 6, 1, 1798196864254780, NULL, 'tulip.saved', '\xcd51d66a06d3c6fa34fea8f8de5729e6', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b226368616e676573223a5b5b22736574222c5b22697465726174696f6e225d2c315d2c5b22736574222c5b22746f74616c5f746f6b656e735f75736564225d2c33305d2c5b22736574222c5b2270726f6d70745f746f6b656e735f75736564225d2c31305d2c5b22736574222c5b22636f6d706c6574696f6e5f746f6b656e735f75736564225d2c32305d2c5b22736574222c5b22757064617465645f6174225d2c22323032362d31322d32355431313a30373a34342e3235313835355a225d5d7d'),
	(257, 20, 7, 1, 1798196864254882, 9107907462003540179, 'tool.started', '\xeec68e724ec13077c967a451f7449156', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226e616d65223a22726566756e64222c226964223a2263616c6c5f726566756e64227d'),
	(259, 20, 9, 1, 1798196864265634, NULL, 'message.added', '\x87049fcc97dc420b5621096e2ce90afc', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f726566756e64222c226e616d65223a22726566756e64227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b385d7d'),
	(260, 20, 10, 1, 1798196864265685, NULL, 'tool.answered', '\x53ee28ab94919ca024178ec73b5a5a73', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226d657373616765223a392c226964223a2263616c6c5f726566756e64227d'),
	(261, 20, 11, 1, 1798196864265733, NULL, 'confidence.updated', '\x6b21bcef389945bd03343a0ea539e519', NULL, '\x017b2276616c7565223a302e31357d'),
	(262, 20, 12, 1, 1798196864266053, NULL, 'tulip.saved', '\xabacb1627e4ba32bd28d5d9b585d4702', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x1128b52ffd601b036d0d00b69a4d204067580773765156ed30a131ae961a2e9eb12a3e6a40ab0f1d538a2ce628ba26410046004300474f00001c37ac94e7d122599feca6bc629d76e4a722e67edd3d06e13674176bc3f3ebfc6c542c88398df2756d4cc00c4ad95fd05de426e02fcb3a65445ca75d11fd1cc64edbc63a72cbc4c3ee1dfda092c1a08e0181b092b40c43401d0187115038d2f1f5c4b34df9797d842047a2524a095129a93448d6e9c3a27cbdb3ba23086b5c9f724e0e88f982de4c7f500c2515d220ad6f43768c5b64f79a285b63d8f03c621610d6c81c3f5336709f2b9675da0ea24aa78f8c75ee97e0a60c115f9474792286593085dbac078bf52386f9013118520131ef658e7b5da2ee2a8a90f01e0a293449529a8110d838944440547286f28e4f26061a3b8db1c483b5d9d1b7d76df3f305312f98b2e973983206292c20304262989b3dab0ebbdbbc81293f5ceeadd9f5a0ac08afb9542383c1002e173049b01229b6010392e6118bba30d38109a785411d036b2aa191a5010b1216f9006bc12304e205d6809f0fa09a4bc1c08e40d001010da4429802544792e3c620d31dc06c80cda9442778b5eab783518943d103'),
	(263, 20, 13, 1, 1798196864266171, -5972546089072410513, 'checkpoint.created', '\x074100e4a42c8f4267917002387e025d', '\x1413b9568605a46e81e44113312ac2a4', '\x017b226e616d65223a223831643035333430383231653433316338303766363335326165373435386161227d'),
	(267, 20, 17, 2, 1798196864274844, -7658358271185822242, 'tulip.deleted', '\x20aee9dc69ec4e6a443dd5aeb90ca092', '\xe643a212756ca04c082909b847a6d2d0', '\x017b22636865636b706f696e74223a223831643035333430383231653433316338303766363335326165373435386161227d'),
	(268, 21, 1, 0, 1798196864285164, 5268254687662376169, 'message.added', '\xebd67bd7cbb8551a1efcc9fb890dc2b7', NULL, '\x017b226d657373616765223a7b22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e222c22726f6c65223a2275736572227d2c22666f726d6174223a22726573706f6e736573227d'),
	(272, 21, 5, 1, 1798196864296253, 3636361399534043148, 'tool.finished', '\x6967842666879b2e5f1c5890f59cb1ff', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f31222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a22726573706f6e736573222c227374617274223a347d'),
	(273, 21, 6, 1, 1798196864301154, NULL, 'message.added', '\xcf8e75dff5dd19d6bd3efa36bb14534e', NULL, '\x017b226d657373616765223a7b2263616c6c5f6964223a2263616c6c5f31222c226f7574707574223a22726566756e646564206f726465722037222c2274797065223a2266756e6374696f6e5f63616c6c5f6f7574707574227d2c22666f726d6174223a22726573706f6e736573222c227265706c61636573223a5b355d7d'),
	(274, 21, 7, 1, 1798196864301199, -2442161408285234182, 'tool.answered', '\x3fca74730f6077da65af33cd2b0801a3', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226d657373616765223a362c226964223a2263616c6c5f31227d'),
	(275, 21, 8, 2, 1798196864307442, 7746400581136625602, 'message.added', '\xd6ce7efa6a7352cd3ca03f0191f6db21', NULL, '\x017b226d657373616765223a7b226964223a226d73675f54727565222c22636f6e74656e74223a5b7b22616e6e6f746174696f6e73223a5b5d2c2274657874223a22446f6e652e222c2274797065223a226f75747075745f74657874222c226c6f6770726f6273223a5b5d7d5d2c22726f6c65223a22617373697374616e74222c22737461747573223a22636f6d706c65746564222c2274797065223a226d657373616765227d2c22666f726d6174223a22726573706f6e736573227d'),
	(276, 22, 1, 0, 1798196864313126, -6183409601027003869, 'message.added', '\xdc0a3011ec6842b9c903f2665b30c2d6', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d7d'),
	(277, 22, 2, 1, 1798196864316487, NULL, 'message.added', '\x0516a588c53b16bb1fd55a577eb682c7', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f30222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a227363726970746564222c227573616765223a7b2270726f6d70745f746f6b656e73223a302c22636f6d706c6574696f6e5f746f6b656e73223a302c22746f74616c5f746f6b656e73223a307d7d'),
	(278, 22, 3, 1, 1798196864316564, NULL, 'tool.requested', '\x0ac1f1c14a6d39869f4309c4d01dd5a4', '\x33f575ea4947e840482b424b366978a6', '\x017b226e616d65223a22726566756e64222c226d657373616765223a322c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f30222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(279, 22, 4, 1, 1798196864316674, -7120966878937681023, 'tool.started', '\x8512ffa84ab3d7fb22457bbc47ffb1e3', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226e616d65223a22726566756e64222c226964223a2263616c6c5f30227d'),
	(288, 23, 5, 0, 1798196864339060, NULL, 'langgraph.message', '\x89e0e9a2c3bd14d07e9086f30d3f458c', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c226578747261223a7b226964223a226c635f37643062663636662d633831342d346537392d626166622d663234333065366637353139222c22636c617373223a2241494d657373616765227d7d'),
	(289, 23, 6, 0, 1798196864339148, NULL, 'langgraph.message', '\x4737131a9a6f267f37e5c9223300f8fc', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224e6f7465642e227d2c226578747261223a7b226964223a226c635f66613432383439612d666638302d343634332d386639662d383031656665376231643130222c22636c617373223a2241494d657373616765227d7d'),
	(315, 24, 10, 0, 1798196864364303, NULL, 'langgraph.latest', '\x9104d242476042ba4ce5543ffd2c6ded', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636227d'),
	(229, 19, 12, 0, 1798196864220553, NULL, 'langgraph.list', '\x1e1a53530fc883c038acae1bfe78e184', NULL, '\x017b22706965636573223a5b5b302c315d2c31305d2c2262617365223a362c22726f6f74223a362c226465707468223a317d'),
	(230, 19, 13, 1, 1798196864221813, NULL, 'message.added', '\xf92b74cf693d8ecff89e0aa129e3d140', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f31222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f72756e2d2d30316132616365322d613464372d373337312d396535662d6165396366333632353037312d30222c22636c617373223a2241494d657373616765227d7d'),
	(231, 19, 14, 1, 1798196864221857, NULL, 'tool.requested', '\xaf87b034882ed4cd91cebb8269d18bc8', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b226e616d65223a22726566756e64222c226d657373616765223a31332c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f31222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(232, 19, 15, 1, 1798196864221912, NULL, 'langgraph.checkpoint', '\x2e5d8f926a0f68d927144f7fb5432044', '\xd091207b34cb8e46ae5f6ec7d8e0dc09', '\x017b226964223a2231663230303533362d386338382d363732332d383030312d313930373966626235656361222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3231363431352b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a332c226272616e63683a746f3a6d6f64656c223a332c225f5f70726567656c5f7461736b73223a337d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a327d7d2c22757064617465645f6368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a312c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a31327d2c225f5f70726567656c5f7461736b73223a7b227365726465223a5b226d73677061636b222c226b636452415a4f76624746755a3264795958426f4c6e52356347567a70464e6c626d5353705852766232787a6b59536b626d46745a615a795a575a31626d536b59584a6e6334476c62334a6b5a5849486f6d6c6b706d4e68624778664d6152306558426c71585276623278665932467362413d3d225d7d7d2c22706172656e74223a2231663230303533362d386337302d366261362d383030302d303739613464353435373636222c2273686f776e223a31327d'),
	(233, 19, 16, 1, 1798196864221940, -6372182789433755980, 'langgraph.latest', '\x8c9841e0350edf76fddff0f51a05f43f', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386338382d363732332d383030312d313930373966626235656361227d'),
	(240, 19, 23, 1, 1798196864234742, NULL, 'langgraph.list', '\x832970d62657e1e0ec958b14da1eda9c', NULL, '\x017b22706965636573223a5b5b302c325d2c31395d2c2262617365223a31322c22726f6f74223a362c226465707468223a327d'),
	(241, 19, 24, 1, 1798196864236029, NULL, 'message.added', '\xe233cca8c849cf8c461fa27f56ab13bc', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f31227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b32305d2c226578747261223a7b226e616d65223a22726566756e64222c226964223a226c635f36346334393831342d373436352d346533662d623066382d656235373738333033393536222c22636c617373223a22546f6f6c4d657373616765227d7d'),
	(242, 19, 25, 1, 1798196864236083, NULL, 'tool.answered', '\x85d211e5fadb4500a11680819137e718', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226d657373616765223a32342c226964223a2263616c6c5f31227d'),
	(243, 19, 26, 1, 1798196864236113, NULL, 'langgraph.checkpoint', '\x864d0a62da6eaa2dda63d32bb1932c40', '\x08e93743dd0bfc4bf1e86f40e744ff63', '\x017b226964223a2231663230303533362d386361652d363338632d383030322d303034353832316563353063222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3233313838382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a342c226272616e63683a746f3a6d6f64656c223a342c225f5f70726567656c5f7461736b73223a347d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a327d2c22746f6f6c73223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6d6f64656c222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a322c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a32337d2c225f5f70726567656c5f7461736b73223a7b226a736f6e223a5b5d7d2c226272616e63683a746f3a6d6f64656c223a7b7d7d2c22706172656e74223a2231663230303533362d386338382d363732332d383030312d313930373966626235656361222c2273686f776e223a32337d'),
	(244, 19, 27, 1, 1798196864236126, 7343139429904395798, 'langgraph.latest', '\x9c65e592cfcac495b36aa5f704619c66', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386361652d363338632d383030322d303034353832316563353063227d'),
	(245, 19, 28, 1, 1798196864240475, NULL, 'langgraph.message', '\x8f57db2da4039dbeb93c66d95c358977', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c226578747261223a7b226964223a226c635f72756e2d2d30316132616365322d613465652d373534612d616238612d6337636238643939376564322d30222c22636c617373223a2241494d657373616765227d7d'),
	(246, 19, 29, 1, 1798196864240563, 6520971709610323665, 'langgraph.writes', '\xfa7c68f2eb8a243d4bfb4b3e568a5ee2', '\x08e93743dd0bfc4bf1e86f40e744ff63', '\x017b22636865636b706f696e74223a2231663230303533362d386361652d363338632d383030322d303034353832316563353063222c227461736b223a2233313561653466382d323032652d373365312d376636342d643539363537613731643037222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a32387d5d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206d6f64656c227d'),
	(247, 19, 30, 1, 1798196864242894, NULL, 'langgraph.list', '\x47c4b56a3904274022b950c0fcb202dc', NULL, '\x017b22706965636573223a5b5b302c335d2c32385d2c2262617365223a32332c22726f6f74223a362c226465707468223a337d'),
	(248, 19, 31, 2, 1798196864243724, NULL, 'message.added', '\xaaadab761649483f6b89feab0b1ccc72', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f72756e2d2d30316132616365322d613465652d373534612d616238612d6337636238643939376564322d30222c22636c617373223a2241494d657373616765227d7d'),
	(249, 19, 32, 2, 1798196864243783, NULL, 'langgraph.checkpoint', '\x94c57025df0755de13f02bf16f6d871c', '\xf34b505e19b4a853a2fe5fe2cc67fabc', '\x017b226964223a2231663230303533362d386363302d363334392d383030332d623932373332373235356332222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3233393235352b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a352c226272616e63683a746f3a6d6f64656c223a352c225f5f70726567656c5f7461736b73223a347d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a347d2c22746f6f6c73223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a332c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a33307d2c225f5f70726567656c5f7461736b73223a7b226a736f6e223a5b5d7d7d2c22706172656e74223a2231663230303533362d386361652d363338632d383030322d303034353832316563353063222c2273686f776e223a33307d'),
	(250, 19, 33, 2, 1798196864243805, -7635202662366527086, 'langgraph.latest', '\xbb9aef8a6c3215740e3bdcbdda60117f', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386363302d363334392d383030332d623932373332373235356332227d'),
	(251, 20, 1, 0, 1798196864249498, NULL, 'message.added', '\x2877c7561b1fbe3b19291ca6576f55e7', NULL, '\x017b226d657373616765223a7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652062726965662e227d2c22666f726d6174223a226f70656e6169227d'),
	(252, 20, 2, 0, 1798196864249556, NULL, 'message.added', '\x91c3c4259e72725a885ae0dc1f7959fd', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c22666f726d6174223a226f70656e6169227d'),
	(253, 20, 3, 0, 1798196864249822, -2852008953625491155, 'tulip.saved', '\x6a76f0c68d7ed14b8b3f3cc958ca825a', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x1128b52ffd609104d51000565e55215069ab03231ed84ac994fe7d9b7d2142a8456567a6288d098b1fb32c183333bd064e0048004900da302d8eb985a98c16512982a6b6dbc8418709211bc34177cb3a599bb5165d3b5df2a0232b1109239584b2d452954b4049180981c3a10c994942f9415f2cb9c85f9cb7c22f168a435d5c32ea0a01bbb67f0e19c5a9f0e72b957f0e9b52662b3564ede74f79f93963dbf273a88d296939a6fcbc53bded2634b769a5f2e1edb604de868c410cacb60c54663a05180eba2aa78b296ed50b8c5feaf81c6b5d5664a4960ac6d470555adabc4f599b712329aba48c4ab7ac5fb3fc14c6049d1af4260398fdf3660d23c29f3390a9dbf5736d6dafd9968e35ac8b638eb3f186b283140b1ab915d7b64ce307a117208e43ae170b0e04194890802451240c8ae320402000c801208018901ff4ce6cb8a070d0b373656ba39d0d13eb6207cb8f9759b763fea0ebdaa6e31a6c3789f52555014da8a1095208191a9a4086a4b0d418204282a8427a1248642c064238cb1a64904533314469a131b82f31c00f7b6b94c6858b6247d68c0422e1e66aad47d9696c71a1c9b528d5206582154d4927fab30bf34796436c19406f07feb94f7108747471af608488067c149421328907a1a9eb475714845843926e31a2152f14ffab4e7a5656a20435e5654dd44762861d4bcba37c1592a08eca3cad5881f618c5696afb9654d40a4a9ed8a36f9d0770b90f406792c04c18e32fc21a7953bb4951c8fb5705'),
	(258, 20, 8, 1, 1798196864258180, 7329200365104880112, 'tool.finished', '\x9c3cfd0beed93af0a34d6f8670c9959c', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f726566756e64222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a377d'),
	(264, 20, 14, 2, 1798196864270734, NULL, 'message.added', '\x4604b9739915cd29ee52d6f6ded0e05a', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c227573616765223a7b2270726f6d70745f746f6b656e73223a31302c22636f6d706c6574696f6e5f746f6b656e73223a32307d7d'),
	(265, 20, 15, 2, 1798196864271044, NULL, 'tulip.saved', '\x13e4be58856708a14e3b0da8a9be7d27', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b226368616e676573223a5b5b22736574222c5b22697465726174696f6e225d2c325d2c5b22736574222c5b22746f74616c5f746f6b656e735f75736564225d2c36305d2c5b22736574222c5b2270726f6d70745f746f6b656e735f75736564225d2c32305d2c5b22736574222c5b22636f6d706c6574696f6e5f746f6b656e735f75736564225d2c34305d2c5b2272656d6f7665222c5b226d65746164617461222c225f74756c69705f697465726174696f6e5f636865636b706f696e7473225d2c6e756c6c5d2c5b22736574222c5b22757064617465645f6174225d2c22323032362d31322d32355431313a30373a34342e3236383335315a225d5d2c22636865636b706f696e74223a223935353737303830333862303436326139346564336137393737353532306565227d'),
	(266, 20, 16, 2, 1798196864271068, 7915958029321918048, 'checkpoint.created', '\x94debde4335a4aed266ae4750be464ea', '\x6345ee7b364a3b313cfb5e794715ba55', '\x017b226e616d65223a223935353737303830333862303436326139346564336137393737353532306565227d'),
	(269, 21, 2, 1, 1798196864291470, NULL, 'message.added', '\x4c19d10afd0e462c9c85859a0bf30bfc', NULL, '\x017b226d657373616765223a7b22617267756d656e7473223a227b5c226f726465725c223a377d222c2263616c6c5f6964223a2263616c6c5f31222c226e616d65223a22726566756e64222c2274797065223a2266756e6374696f6e5f63616c6c222c226964223a2263616c6c5f31227d2c22666f726d6174223a22726573706f6e736573227d'),
	(270, 21, 3, 1, 1798196864291530, NULL, 'tool.requested', '\x4bb90d25692323d2cf587414ad375c2c', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b226e616d65223a22726566756e64222c226d657373616765223a322c22666f726d6174223a22726573706f6e736573222c226964223a2263616c6c5f31222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(271, 21, 4, 1, 1798196864292066, -6441863362092604365, 'tool.started', '\xfd1572b7bf2c8d51e9a9ec977312c593', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226e616d65223a22726566756e64222c226964223a2263616c6c5f31227d'),
	(280, 22, 5, 1, 1798196864319419, -3471943144511213454, 'tool.finished', '\x5a32c0bddc61a9583cd9014a7a5474d0', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f30222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a347d'),
	(281, 22, 6, 1, 1798196864322388, NULL, 'message.added', '\x08732ed33d184832094bd2f1afab45dd', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f30222c22636f6e74656e74223a22726566756e646564206f726465722037227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b355d7d'),
	(282, 22, 7, 1, 1798196864322427, 231142327178064732, 'tool.answered', '\x00740e7318d8805ecb8f5532270f1445', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226d657373616765223a362c226964223a2263616c6c5f30227d'),
	(283, 22, 8, 2, 1798196864324680, -3459689152126826927, 'message.added', '\xead6abdcccef240557464fbf815ec7a8', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a227363726970746564222c227573616765223a7b2270726f6d70745f746f6b656e73223a302c22636f6d706c6574696f6e5f746f6b656e73223a302c22746f74616c5f746f6b656e73223a307d7d'),
	(284, 23, 1, 0, 1798196864331263, NULL, 'langgraph.message', '\x1e1775d7e1965ccb510509070a68df88', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22536869702069742e227d2c226578747261223a7b226964223a2231222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(285, 23, 2, 0, 1798196864331470, NULL, 'langgraph.checkpoint', '\xb95da473b941c312e38cb20eee58545d', '\xfd7c7de7180719b182c11ffb0c50543f', '\x017b226964223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3333303630382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576c615735776458536b6333526c63502b6e634746795a5735306334433959323931626e526c636e4e6663326c75593256665a475673644746666332356863484e6f62335342705735766447567a6b674142225d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d5d7d7d7d7d7d'),
	(286, 23, 3, 0, 1798196864331498, 6430880716283447046, 'langgraph.latest', '\xf5346b7f5342d8be327ccd100a68bdc1', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236227d'),
	(287, 23, 4, 0, 1798196864337159, 4976537940576994675, 'langgraph.writes', '\xf9c9ce52538191e0cfe07103e374aad9', '\xfd7c7de7180719b182c11ffb0c50543f', '\x017b22636865636b706f696e74223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236222c227461736b223a2264613162326665352d353332332d336637322d326132342d666563343233636461633930222c22777269746573223a5b5b302c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a317d5d7d5d2c5b312c226272616e63683a746f3a6472616674222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(292, 23, 9, 0, 1798196864345411, NULL, 'langgraph.checkpoint', '\xbbba753f17a06179afcb4b8a756eed9e', '\x677dc21a4768cc767503b321207f6543', '\x017b226964223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3333323836382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226e6f746573223a322c226272616e63683a746f3a6472616674223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6472616674222c226e6f746573225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576b62473976634b527a64475677414b647759584a6c626e527a674c316a62335675644756796331397a6157356a5a56396b5a5778305956397a626d4677633268766449476c626d39305a584f534151493d225d7d2c226368616e6e656c73223a7b226272616e63683a746f3a6472616674223a7b7d7d2c22706172656e74223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236227d'),
	(293, 23, 10, 0, 1798196864345441, 4197248004615754436, 'langgraph.latest', '\xf15a2dab50400630bed000c05dfce0c6', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636227d'),
	(303, 23, 20, 1, 1798196864357426, NULL, 'langgraph.checkpoint', '\x026f7afe3eeaba04d2fa0e612f15a8a2', '\xf95bcbd143602e86a43592096f0d0322', '\x017b226964223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3334343034312b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226272616e63683a746f3a617070726f7665223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a617070726f7665225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b22223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d7d7d2c226368616e6e656c73223a7b226272616e63683a746f3a617070726f7665223a7b7d7d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c22706172656e74223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637227d'),
	(304, 23, 21, 1, 1798196864357449, 1507865389516703496, 'langgraph.latest', '\x963c773a0860169bac1d0cba713d6a9c', '\x8a004370ee0f1d81c8fbc93627ef0429', '\x017b226964223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(305, 23, 22, 1, 1798196864360080, 7969538441849818551, 'langgraph.writes', '\xbf238274bc682aa8ae373aacd64c08e0', '\xbc115b91507d638c5edf0883e9f4bc2e', '\x017b22636865636b706f696e74223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731222c227461736b223a2239393335643239612d383736622d326564362d643633662d383937613335333430386464222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b325342684d6a49305a4755774e7a51325932457a4d5441334e6a63794d7a63335a47466b4e544d795a6a457a4d7139795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c2061736b227d'),
	(338, 20, 22, 2, 1798196864387547, -7419514072349757983, 'tulip.deleted', '\x52e95655fec5b5dc2e0d3a94850865b8', '\xa0d4090ff77b2b7d7924f5e9893b2f37', '\x017b22636865636b706f696e74223a2264656c65746564227d'),
	(339, 16, 3, 0, 1798196864901320, 1204220376848755643, 'thread.erased', '\x2897e292689fd5c5965fa189733e9ec6', NULL, '\x017b7d'),
	(340, 12, 6, 0, 1798196864907131, 487387613519440291, 'events.erased', '\x5bd577288b068e5d8fd1335bcce252ed', NULL, '\x017b2276657273696f6e73223a5b355d7d'),
	(290, 23, 7, 0, 1798196864339639, NULL, 'langgraph.value', '\x78efa66394ef65c9d797aaa72ee3d5ce', '\x78564ce36bc0cf1e6f2601a771c3a566', '\x017b2276616c7565223a7b226a736f6e223a2241206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e20227d7d'),
	(291, 23, 8, 0, 1798196864339753, -7153785216899681226, 'langgraph.writes', '\x2e794d3500c9c760ca6f117c9a709f84', '\x677dc21a4768cc767503b321207f6543', '\x017b22636865636b706f696e74223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636222c227461736b223a2266656636303163362d393935642d383266392d653566372d376230666364643333656162222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a357d5d7d5d2c5b312c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a367d5d7d5d2c5b322c22646f63756d656e74222c7b2276616c7565223a377d5d2c5b332c226e6f745f6a736f6e222c7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d5d2c5b342c226272616e63683a746f3a61736b222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206472616674227d'),
	(294, 23, 11, 0, 1798196864348149, NULL, 'langgraph.checkpoint', '\xe1af4b841b06cc9aeb6c3611f61f03a9', '\x7593bcaa33455071f781e0464a627f49', '\x017b226964223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3334313939332b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b22223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d7d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a357d5d7d2c226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d2c7b226d657373616765223a367d5d7d2c22646f63756d656e74223a7b2276616c7565223a377d2c226e6f745f6a736f6e223a7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d7d7d7d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(295, 23, 12, 0, 1798196864348178, -1555931473369603778, 'langgraph.latest', '\x5de038696e26ebe22bedb956e28f7b73', '\x8a004370ee0f1d81c8fbc93627ef0429', '\x017b226964223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(296, 23, 13, 0, 1798196864350022, -3242386198241571834, 'langgraph.writes', '\x1baff7672ae35f198b3d64d80817aa78', '\x7593bcaa33455071f781e0464a627f49', '\x017b22636865636b706f696e74223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c227461736b223a2231366463366136342d363763382d663663662d306436652d646433383262356430623531222c22777269746573223a5b5b302c226272616e63683a746f3a617070726f7665222c7b7d5d5d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(297, 23, 14, 0, 1798196864351432, 8323616995320404778, 'langgraph.writes', '\x05ac0986c44ba97a061e690def2de7f4', '\xf95bcbd143602e86a43592096f0d0322', '\x017b22636865636b706f696e74223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c227461736b223a2239306462386432322d613232322d663164332d353230372d303834356335626266306363222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b325342684d6a49305a4755774e7a51325932457a4d5441334e6a63794d7a63335a47466b4e544d795a6a457a4d7139795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c2270617468223a227e5f5f70726567656c5f70756c6c2c20617070726f7665227d'),
	(298, 23, 15, 0, 1798196864353508, NULL, 'langgraph.list', '\xc27dbd910517133036081bff8378b1e5', NULL, '\x017b22706965636573223a5b355d7d'),
	(299, 23, 16, 0, 1798196864353546, NULL, 'langgraph.transcript', '\x1c87fae5a0827e66881913e7f68797d4', '\x26f54a4073ee7d869d7ead460fa58b12', '\x017b226964223a2232366564316635632d633332662d343739612d386562382d643634623132383337336136222c226d65737361676573223a31352c226c656e677468223a317d'),
	(300, 23, 17, 1, 1798196864354802, NULL, 'message.added', '\x28828a2dc747b27224b1a8d263993e67', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f37643062663636662d633831342d346537392d626166622d663234333065366637353139222c22636c617373223a2241494d657373616765227d7d'),
	(301, 23, 18, 1, 1798196864354903, NULL, 'langgraph.checkpoint', '\xba168b29503f0ec69bc69e0c7f24060c', '\xbc115b91507d638c5edf0883e9f4bc2e', '\x1128b52ffd602e02c50e0036df5d25008d5807f038575fb094d64b0c7bf682be55188d441f38eec810c5bf6ba740b0ffffff3fac51004f005200bfd5422e452b51426b958ff9f5d6ba3500c74066590218a69dd6ce39348f3dc7e06beffd8bbf987ee555bfda3bf1aa5f1159e8ebce81a46601e7844f63aeb5874de641b690d1c3e0d2b4f624f77e0479155f393b7ee9235736fa374614cb68a27ce5fcaaafec56aefa3162ca542131527ae3575efa912b23b6b5d20965da4842de4b275f4b1f4b928adae27ecc2a29e86be95f8a6dfd7afd183125f18df1550714c597233b326cf4ef8462c8abce0eb70ee5e22ccf73100323f640f46172e1304c7acb64b3915c44e17ba38f2708356f9514fe6a5cceb9ea5f5c2925a72fd79f28be5f9fac95bc4f2745b1576219494c2701b971fd4a611ff7eb506a2433df222dcf64cd7920c8989cabecb8c0b33050c0f02010300004090b8c080404343544309ac101c32a30061ee68d7c3d32e52471276ff46944d1fbcae9538a44565e753eb68f3bc97adfa7e834c9230020a87cd241ce2206086286bc84466f5e6b8cf9c63218637b43d7669c8516f79b3204bc4eb051c0b517986c8b476df1ba1ae02cc2d1227899489a46026cdcdbb8d830dec1bb64b10348182b9e355287f7bc1e703183f41c4646322505'),
	(302, 23, 19, 1, 1798196864355082, 7488596179277764412, 'langgraph.latest', '\x90b667d9ba2b8d2490393ab015c9d433', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d'),
	(306, 24, 1, 0, 1798196864363944, NULL, 'langgraph.message', '\x8567227a303456ed76e66c316396b0f2', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22536869702069742e227d2c226578747261223a7b226964223a2231222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(307, 24, 2, 0, 1798196864364031, NULL, 'langgraph.checkpoint', '\xd0d34cc8c1cc7923dda7df4e6e8b719c', '\xfd7c7de7180719b182c11ffb0c50543f', '\x017b226964223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3333303630382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576c615735776458536b6333526c63502b6e634746795a5735306334433959323931626e526c636e4e6663326c75593256665a475673644746666332356863484e6f62335342705735766447567a6b674142225d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d5d7d7d7d7d7d'),
	(308, 24, 3, 0, 1798196864364054, NULL, 'langgraph.latest', '\x9f5fcac8c049180ae337d9914d2c9a58', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236227d'),
	(309, 24, 4, 0, 1798196864364159, NULL, 'langgraph.writes', '\xe643487991c36041382429fedbd3707c', '\xfd7c7de7180719b182c11ffb0c50543f', '\x017b22636865636b706f696e74223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236222c227461736b223a2264613162326665352d353332332d336637322d326132342d666563343233636461633930222c22777269746573223a5b5b302c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a317d5d7d5d2c5b312c226272616e63683a746f3a6472616674222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(310, 24, 5, 0, 1798196864364181, NULL, 'langgraph.message', '\x5b634fe7cab048304447f057d24956e8', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c226578747261223a7b226964223a226c635f37643062663636662d633831342d346537392d626166622d663234333065366637353139222c22636c617373223a2241494d657373616765227d7d'),
	(311, 24, 6, 0, 1798196864364194, NULL, 'langgraph.message', '\x4fe91b06070aede036435d4e895ccf45', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224e6f7465642e227d2c226578747261223a7b226964223a226c635f66613432383439612d666638302d343634332d386639662d383031656665376231643130222c22636c617373223a2241494d657373616765227d7d'),
	(312, 24, 7, 0, 1798196864364226, NULL, 'langgraph.value', '\xc3b2b26067ee2dcd299fddfbe17d1100', '\x78564ce36bc0cf1e6f2601a771c3a566', '\x017b2276616c7565223a7b226a736f6e223a2241206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e20227d7d'),
	(313, 24, 8, 0, 1798196864364262, NULL, 'langgraph.writes', '\xcbec105765fc9f6e3661b2fe2f87b78c', '\x677dc21a4768cc767503b321207f6543', '\x017b22636865636b706f696e74223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636222c227461736b223a2266656636303163362d393935642d383266392d653566372d376230666364643333656162222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a357d5d7d5d2c5b312c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a367d5d7d5d2c5b322c22646f63756d656e74222c7b2276616c7565223a377d5d2c5b332c226e6f745f6a736f6e222c7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d5d2c5b342c226272616e63683a746f3a61736b222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206472616674227d'),
	(314, 24, 9, 0, 1798196864364288, NULL, 'langgraph.checkpoint', '\xb631d1e49628e3cfc6c27c66092716aa', '\x677dc21a4768cc767503b321207f6543', '\x017b226964223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3333323836382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226e6f746573223a322c226272616e63683a746f3a6472616674223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6472616674222c226e6f746573225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576b62473976634b527a64475677414b647759584a6c626e527a674c316a62335675644756796331397a6157356a5a56396b5a5778305956397a626d4677633268766449476c626d39305a584f534151493d225d7d2c226368616e6e656c73223a7b226272616e63683a746f3a6472616674223a7b7d7d2c22706172656e74223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236227d'),
	(316, 24, 11, 0, 1798196864364386, NULL, 'langgraph.checkpoint', '\x2bdf93a55762eb6b5c443ae04674412f', '\x7593bcaa33455071f781e0464a627f49', '\x017b226964223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3334313939332b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b22223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d7d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a357d5d7d2c226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d2c7b226d657373616765223a367d5d7d2c22646f63756d656e74223a7b2276616c7565223a377d2c226e6f745f6a736f6e223a7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d7d7d7d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(317, 24, 12, 0, 1798196864364407, NULL, 'langgraph.latest', '\x25ac97c0bd8963d3098447cd6fa83f0c', '\x8a004370ee0f1d81c8fbc93627ef0429', '\x017b226964223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(318, 24, 13, 0, 1798196864364428, NULL, 'langgraph.writes', '\x43250cd3436532b1a479b41e737331ad', '\x7593bcaa33455071f781e0464a627f49', '\x017b22636865636b706f696e74223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c227461736b223a2231366463366136342d363763382d663663662d306436652d646433383262356430623531222c22777269746573223a5b5b302c226272616e63683a746f3a617070726f7665222c7b7d5d5d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(319, 24, 14, 0, 1798196864364449, NULL, 'langgraph.writes', '\x127f9d45fcb6a36ef9b39df7df8ab411', '\xf95bcbd143602e86a43592096f0d0322', '\x017b22636865636b706f696e74223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c227461736b223a2239306462386432322d613232322d663164332d353230372d303834356335626266306363222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b325342684d6a49305a4755774e7a51325932457a4d5441334e6a63794d7a63335a47466b4e544d795a6a457a4d7139795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c2270617468223a227e5f5f70726567656c5f70756c6c2c20617070726f7665227d'),
	(320, 24, 15, 0, 1798196864364472, NULL, 'langgraph.list', '\x82fcc5417f8ebbb0fcf82ccfb08edf96', NULL, '\x017b22706965636573223a5b355d7d'),
	(321, 24, 16, 0, 1798196864364491, NULL, 'langgraph.transcript', '\x7e6ea2793254cb83e03da0991944630c', '\x26f54a4073ee7d869d7ead460fa58b12', '\x017b226964223a2232366564316635632d633332662d343739612d386562382d643634623132383337336136222c226d65737361676573223a31352c226c656e677468223a317d'),
	(322, 24, 17, 0, 1798196864364590, NULL, 'langgraph.checkpoint', '\xf6acacc6d853b8620741e86a5f9e2349', '\xbc115b91507d638c5edf0883e9f4bc2e', '\x1128b52ffd602e02c50e0036df5d25008d5807f038575fb094d64b0c7bf682be55188d441f38eec810c5bf6ba740b0ffffff3fac51004f005200bfd5422e452b51426b958ff9f5d6ba3500c74066590218a69dd6ce39348f3dc7e06beffd8bbf987ee555bfda3bf1aa5f1159e8ebce81a46601e7844f63aeb5874de641b690d1c3e0d2b4f624f77e0479155f393b7ee9235736fa374614cb68a27ce5fcaaafec56aefa3162ca542131527ae3575efa912b23b6b5d20965da4842de4b275f4b1f4b928adae27ecc2a29e86be95f8a6dfd7afd183125f18df1550714c597233b326cf4ef8462c8abce0eb70ee5e22ccf73100323f640f46172e1304c7acb64b3915c44e17ba38f2708356f9514fe6a5cceb9ea5f5c2925a72fd79f28be5f9fac95bc4f2745b1576219494c2701b971fd4a611ff7eb506a2433df222dcf64cd7920c8989cabecb8c0b33050c0f02010300004090b8c080404343544309ac101c32a30061ee68d7c3d32e52471276ff46944d1fbcae9538a44565e753eb68f3bc97adfa7e834c9230020a87cd241ce2206086286bc84466f5e6b8cf9c63218637b43d7669c8516f79b3204bc4eb051c0b517986c8b476df1ba1ae02cc2d1227899489a46026cdcdbb8d830dec1bb64b10348182b9e355287f7bc1e703183f41c4646322505'),
	(323, 24, 18, 0, 1798196864364658, NULL, 'langgraph.latest', '\x7da59708ed2547e4d653e5765991c43b', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d'),
	(324, 24, 19, 1, 1798196864364923, NULL, 'message.added', '\x1ebab990539b94343e06fd8a2fc8b0d5', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f37643062663636662d633831342d346537392d626166622d663234333065366637353139222c22636c617373223a2241494d657373616765227d7d'),
	(325, 24, 20, 1, 1798196864364989, NULL, 'langgraph.checkpoint', '\x687c7ff9586d6921f64d6a91de77547d', '\xf95bcbd143602e86a43592096f0d0322', '\x017b226964223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355431313a30373a34342e3334343034312b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226272616e63683a746f3a617070726f7665223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a617070726f7665225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b22223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731227d7d7d2c226368616e6e656c73223a7b226272616e63683a746f3a617070726f7665223a7b7d7d2c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464222c22706172656e74223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637227d'),
	(326, 24, 21, 1, 1798196864365045, NULL, 'langgraph.latest', '\x4fbb1a44f09b9e404cb5ead1fd2b11cc', '\x8a004370ee0f1d81c8fbc93627ef0429', '\x017b226964223a2231663230303533362d386462662d366666332d383030302d656134633264623934303063222c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(327, 24, 22, 1, 1798196864365069, -5662697511420207042, 'langgraph.writes', '\x13d74295440c266658dd32758f268b46', '\xbc115b91507d638c5edf0883e9f4bc2e', '\x017b22636865636b706f696e74223a2231663230303533362d386461392d363234632d383030312d303836636336393566623731222c227461736b223a2239393335643239612d383736622d326564362d643633662d383937613335333430386464222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b325342684d6a49305a4755774e7a51325932457a4d5441334e6a63794d7a63335a47466b4e544d795a6a457a4d7139795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c2061736b227d'),
	(328, 24, 23, 1, 1798196864367785, NULL, 'langgraph.hidden', '\xf2b18adf7cc5b9fcd33537bdc82b6fd0', '\x7593bcaa33455071f781e0464a627f49', '\x017b226964223a2231663230303533362d386462622d363133302d626666662d633264656231346434316637222c226e73223a2261736b3a39393335643239612d383736622d326564362d643633662d383937613335333430386464227d'),
	(329, 24, 24, 1, 1798196864367814, NULL, 'langgraph.hidden', '\xbde43b0c9189176d42e06e47149db045', '\x677dc21a4768cc767503b321207f6543', '\x017b226964223a2231663230303533362d386461342d366238372d383030302d633833663332633461356636227d'),
	(330, 24, 25, 1, 1798196864367827, -9204729907090538853, 'langgraph.hidden', '\x28e564a7c1d16814fca59deec7c4d935', '\xfd7c7de7180719b182c11ffb0c50543f', '\x017b226964223a2231663230303533362d386439662d363331302d626666662d653830633538313736636236227d'),
	(331, 25, 1, 0, 1798196864369252, 5271028618985467454, 'value.set', '\xd6fef7f05c83e22bfc2cde4c3688da11', '\x40b481731ac09f762d88bc6077780ae0', '\x017b226b6579223a226c616e6767726170682f75736572732f75312f6472696e6b222c2276616c7565223a7b2274657874223a22677265656e20746561227d7d'),
	(332, 21, 9, 2, 1798196864371771, -3186178130726617388, 'message.added', '\x2d3f49d657b8d105771d7dd356f439a1', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506f707065642e227d2c22666f726d6174223a22726573706f6e736573227d'),
	(333, 21, 10, 2, 1798196864373772, 518314844861487837, 'messages.spliced', '\x3a804b197e96dbd463138d3010857805', NULL, '\x017b22616374696f6e223a2268696465222c22726561736f6e223a22706f70706564222c2272656d6f7665223a5b5b392c392c66616c73655d5d7d'),
	(334, 20, 18, 2, 1798196864380671, NULL, 'tulip.saved', '\x18d2b1afe55debc951df262c1aa229c6', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b22636865636b706f696e74223a2264656c65746564227d'),
	(335, 20, 19, 2, 1798196864380697, 6911459690302831810, 'checkpoint.created', '\x45fd38bf592f6f4e6228cc85caa58282', '\x240fa5e1c7fc8a294b1187a513862320', '\x017b226e616d65223a2264656c65746564227d'),
	(336, 20, 20, 2, 1798196864384314, NULL, 'tulip.saved', '\x05dd8e6147122e5551dd39184ecbaa1f', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b22636865636b706f696e74223a226e616d6564222c226d65746164617461223a7b227374616765223a2270616964227d7d'),
	(337, 20, 21, 2, 1798196864384337, 1312410862440186733, 'checkpoint.created', '\x78593b427b9e5b7be16822cc973a1b4b', '\xf2b45d489dee0d0d74d39f304fa9a221', '\x017b226e616d65223a226e616d6564227d'),
	(341, 16, 4, 0, 1798196864915647, 5937831039934287980, 'message.added', '\x583f4e6d4df92ab7873a5c9b6905120d', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22412066726573682073746172742e227d7d'),
	(342, 17, 3, 0, 1798196864924671, 1261844879065669232, 'thread.erased', '\xae0b19e6c903429afb76a6294c82a58b', NULL, '\x017b7d'),
	(343, 18, 2, 0, 1798196864929863, -5794541603895826021, 'thread.erased', '\xfb7277de3dbdce6dbe9b0d47e05ca6db', NULL, '\x017b7d'),
	(344, 9, 7, 0, 1798196865038352, -8732444202266543465, 'x.refunded', '\xa231ff1ea8b6e9d0cdd64a182dfa5b3e', NULL, '\x017b2263656e7473223a33307d');
INSERT INTO public.threadlog_keys VALUES
	(9, '\x1f5087db919ced5c123c7f507d3fcce8', '\xd267290260dab9d19160312fc0221d39', 1),
	(9, '\x47d8bd46877831ccd61c1cfac962cd41', '\xf0ba109e1ad41c97214867ae9086c417', 3),
	(9, '\x1d630127108f1feaf1f7beee59b66dd6', '\xb73c4231e6f7a3768c87ca6b267e003a', 4),
	(9, '\xff0139d07c592e9ae929bd63ee9f24bb', '\xdacf6c8f45e65111e0630393cdb40364', 5),
	(9, '\x47320987f9a49d5b00119b960f247a95', '\x1dcb547ee143de885bccb848f94ad5f3', 6);
INSERT INTO public.threadlog_meta VALUES
	('format_version', '1'),
	('log_id', 'e83b2397-904e-4b7f-8e85-65eae062386f');
INSERT INTO public.threadlog_registers VALUES
	('facts-from/89445ea08b55421faa49919a5fd272e9/bb82030dbc2bcaba32a90bf2e207a84a', 1, '\x7531'),
	('facts-from/a18603086e5bdf9df88ccc9f5a083fed/bb82030dbc2bcaba32a90bf2e207a84a', 1, '\x7531'),
	('follower/relay', 3, '\x7b22706f736974696f6e223a3333382c22686f6c646572223a6e756c6c2c227365636f6e6473223a31302e302c22746f7069635f6964223a2238616363656436622d383232342d343262642d383662632d626166386632623361343539222c2274657874223a747275657d'),
	('follower/analytics.f7005b073348', 3, '\x7b22706f736974696f6e223a3334337d'),
	('follower/refunds.bc1879dbed6d', 3, '\x7b22706f736974696f6e223a3334337d');
INSERT INTO public.threadlog_snapshots VALUES
	(2, 'outline/1', 128, '\x017b22737461747573223a2266696e6973686564222c226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531222c2272756e223a6e756c6c2c22666f726d6174223a226f70656e6169222c227370616e73223a5b5b322c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c34342c66616c73655d2c5b35342c35342c747275655d2c5b35352c35382c66616c73655d5d2c226c6173745f6d657373616765223a35382c22696e5f7265706c79223a747275652c2263616c6c73223a7b223536223a7b226964223a226335222c226e616d65223a22636861726765222c22697465726174696f6e223a372c22706c61636573223a5b5b35352c35352c66616c73655d5d2c2273746172746564223a747275657d2c223539223a7b226964223a226336222c226e616d65223a22617070726f7665222c22697465726174696f6e223a382c22706c61636573223a5b5b35382c35382c66616c73655d5d2c2273746172746564223a66616c73657d7d2c22646572697665645f696e223a342c22636f6e666964656e6365223a302e37352c227573616765223a7b22696e7075745f746f6b656e73223a3132302c226f75747075745f746f6b656e73223a392c226361636865645f746f6b656e73223a302c22726561736f6e696e675f746f6b656e73223a307d2c2270726f6d7074223a5b322c322c66616c73655d2c2273756d6d617279223a5b34352c5b31382c34332c66616c73655d5d2c226f70656e5f7461736b73223a5b22666f6c6c6f77207570225d2c22636f6e666964656e63655f72756c65223a7b227374617274223a302e352c226f6e5f73756363657373223a302e312c226f6e5f6572726f72223a302e32352c226f6e5f6c6f6f70223a302e332c226c6f6f705f6166746572223a337d7d'),
	(11, 'vectors/1', 5, '\xf013aa4b8daf3e2242eafa6c635e1ea300000000f63b5e2e'),
	(11, 'vectors/1', 6, '\xf013aa4b8daf3e2242eafa6c635e1ea300000000f63b5e2e'),
	(11, 'vectors/1', 7, '\xf013aa4b8daf3e2242eafa6c635e1ea300000000f63b5e2e'),
	(11, 'vectors/1', 9, '\xf013aa4b8daf3e2242eafa6c635e1ea3f63b000000005e2e'),
	(11, 'vectors/1', 10, '\xf013aa4b8daf3e2242eafa6c635e1ea3f63b000000005e2e'),
	(11, 'vectors/1', 13, '\xf013aa4b8daf3e2242eafa6c635e1ea30000f63b00005e2e'),
	(11, 'vectors/1', 14, '\xf013aa4b8daf3e2242eafa6c635e1ea30000f63b00005e2e'),
	(11, 'vectors/1', 18, '\xf013aa4b8daf3e2242eafa6c635e1ea3000000000000003c');
INSERT INTO public.threadlog_streams VALUES
	(1, 'thread', 'pruned', 3, 0, '\x39cf54e3d2e627b06dbf3029a7546312', 1798196863836471, 1798196863844952, 'erased', NULL, NULL, 3, 3, NULL, NULL),
	(8, 'thread', 'failed', 3, 0, '\xaa74629c878d83c7aafbaea786243ee1', 1798196864075174, 1798196864083092, 'failed', NULL, NULL, 1, 0, NULL, NULL),
	(23, 'thread', 'langgraph-paused', 22, 1, '\xbf238274bc682aa8ae373aacd64c08e0', 1798196864331263, 1798196864360080, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(24, 'thread', 'langgraph-pruned', 25, 1, '\x28e564a7c1d16814fca59deec7c4d935', 1798196864363944, 1798196864367827, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(25, 'shared', 'langgraph', 1, 0, '\xd6fef7f05c83e22bfc2cde4c3688da11', 1798196864369252, 1798196864369252, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(19, 'thread', 'langgraph', 33, 2, '\xbb9aef8a6c3215740e3bdcbdda60117f', 1798196864204861, 1798196864243805, 'idle', 'graph', NULL, 1, 0, NULL, NULL),
	(21, 'thread', 'openai-agents', 10, 2, '\x3a804b197e96dbd463138d3010857805', 1798196864285164, 1798196864373772, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(20, 'thread', 'tulip', 22, 2, '\x52e95655fec5b5dc2e0d3a94850865b8', 1798196864249498, 1798196864387547, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(10, 'thread', 'values', 6, 0, '\x980e0a708837b88d0d002230f50ab10c', 1798196864100282, 1798196864121186, 'idle', NULL, 'u1', 1, 0, NULL, NULL),
	(13, 'shared', 'policies', 1, 0, '\xb5328977538282f25a767d9aea1d41d2', 1798196864122323, 1798196864122323, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(14, 'shared', 'refs', 1, 0, '\x9932751b2c7b1d9bb76f4b9aea148bde', 1798196864124174, 1798196864124174, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(12, 'shared', 'default', 6, 0, '\x5bd577288b068e5d8fd1335bcce252ed', 1798196864115839, 1798196864907131, 'idle', NULL, NULL, 1, 6, NULL, NULL),
	(16, 'thread', 'erased', 4, 0, '\x583f4e6d4df92ab7873a5c9b6905120d', 1798196864184157, 1798196864915647, 'idle', NULL, NULL, 3, 3, NULL, NULL),
	(2, 'thread', 'support', 132, 8, '\xdc0679eca6e5a8caea46d484dbcb59cb', 1798196863854520, 1798196864010299, 'finished', 'helpdesk', 'u1', 1, 0, NULL, NULL),
	(3, 'thread', 'support-fork', 135, 8, '\xd3dc7834ffc81638771a2a405b9e1e32', 1798196864011601, 1798196864018910, 'idle', 'helpdesk', 'u1', 133, 0, 2, '[[2,1,132]]'),
	(4, 'thread', 'support-fork-of-fork', 14, 2, '\x022f0a5a5cd8a53216d1ee0279457a3b', 1798196864021900, 1798196864026172, 'idle', 'helpdesk', 'u1', 13, 0, 3, '[[2,1,12]]'),
	(17, 'thread', 'leaver', 3, 0, '\xae0b19e6c903429afb76a6294c82a58b', 1798196864187607, 1798196864924671, 'erased', NULL, NULL, 3, 3, NULL, NULL),
	(5, 'thread', 'anthropic', 11, 1, '\xf78cc7217afc106329ca555f21633da9', 1798196864027301, 1798196864030874, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(18, 'user', 'u2', 2, 0, '\xfb7277de3dbdce6dbe9b0d47e05ca6db', 1798196864191145, 1798196864929863, 'erased', NULL, NULL, 2, 2, NULL, NULL),
	(9, 'thread', 'keyed', 7, 0, '\xa231ff1ea8b6e9d0cdd64a182dfa5b3e', 1798196864090136, 1798196865038352, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(6, 'thread', 'responses', 12, 1, '\x46c315e55908f6467161fc8522986003', 1798196864031881, 1798196864035678, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(22, 'thread', 'toolnexus', 8, 2, '\xead6abdcccef240557464fbf815ec7a8', 1798196864313126, 1798196864324680, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(7, 'thread', 'awkward / ünïcode 🙂', 3, 0, '\xf52053569509bbb9c80826dbd45daa5d', 1798196864036745, 1798196864038492, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(11, 'user', 'u1', 21, 0, '\x7583c625a48a3cbf0b92bd18d60c3c12', 1798196864106986, 1798196864173445, 'idle', NULL, NULL, 1, 21, NULL, NULL),
	(15, 'thread', 'recall', 3, 0, '\xb417c3c55a9e7752d1f1dbdfb24f0bd5', 1798196864177937, 1798196864182782, 'idle', NULL, 'u1', 1, 0, NULL, NULL);
SELECT pg_catalog.setval('public.threadlog_events_position_seq', 344, true);
SELECT pg_catalog.setval('public.threadlog_streams_key_seq', 25, true);
ALTER TABLE ONLY public.analytics_calls
    ADD CONSTRAINT analytics_calls_pkey PRIMARY KEY (thread_id, ref);
ALTER TABLE ONLY public.analytics_confidence
    ADD CONSTRAINT analytics_confidence_pkey PRIMARY KEY (thread_id, version);
ALTER TABLE ONLY public.analytics_replies
    ADD CONSTRAINT analytics_replies_pkey PRIMARY KEY (thread_id, version);
ALTER TABLE ONLY public.analytics_runs
    ADD CONSTRAINT analytics_runs_pkey PRIMARY KEY (thread_id, version);
ALTER TABLE ONLY public.analytics_tasks
    ADD CONSTRAINT analytics_tasks_pkey PRIMARY KEY (thread_id, task, status);
ALTER TABLE ONLY public.analytics_threads
    ADD CONSTRAINT analytics_threads_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.threadlog_consumer_cursors
    ADD CONSTRAINT threadlog_consumer_cursors_pkey PRIMARY KEY (projection, source);
ALTER TABLE ONLY public.threadlog_consumer_set_aside
    ADD CONSTRAINT threadlog_consumer_set_aside_pkey PRIMARY KEY (projection, source, place);
ALTER TABLE ONLY public.threadlog_consumer_streams
    ADD CONSTRAINT threadlog_consumer_streams_pkey PRIMARY KEY (projection, stream);
ALTER TABLE ONLY public.threadlog_consumers
    ADD CONSTRAINT threadlog_consumers_pkey PRIMARY KEY (projection);
ALTER TABLE ONLY public.threadlog_events
    ADD CONSTRAINT threadlog_events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.threadlog_events
    ADD CONSTRAINT threadlog_events_stream_version_key UNIQUE (stream, version);
ALTER TABLE ONLY public.threadlog_keys
    ADD CONSTRAINT threadlog_keys_pkey PRIMARY KEY (stream, key);
ALTER TABLE ONLY public.threadlog_meta
    ADD CONSTRAINT threadlog_meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.threadlog_registers
    ADD CONSTRAINT threadlog_registers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.threadlog_snapshots
    ADD CONSTRAINT threadlog_snapshots_pkey PRIMARY KEY (stream, name, version);
ALTER TABLE ONLY public.threadlog_streams
    ADD CONSTRAINT threadlog_streams_id_kind_key UNIQUE (id, kind);
ALTER TABLE ONLY public.threadlog_streams
    ADD CONSTRAINT threadlog_streams_pkey PRIMARY KEY (key);
CREATE INDEX threadlog_events_by_label ON public.threadlog_events USING btree (stream, label, version) WHERE (label IS NOT NULL);
CREATE INDEX threadlog_streams_by_agent_id ON public.threadlog_streams USING btree (agent_id, key) WHERE (agent_id IS NOT NULL);
CREATE INDEX threadlog_streams_by_parent ON public.threadlog_streams USING btree (parent, key) WHERE (parent IS NOT NULL);
CREATE INDEX threadlog_streams_by_status ON public.threadlog_streams USING btree (status, key);
CREATE INDEX threadlog_streams_by_user_id ON public.threadlog_streams USING btree (user_id, key) WHERE (user_id IS NOT NULL);
