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
	('support', 6, '2026-12-25', 'helpdesk', 'refund', 'succeeded', 0, 1, 1798191441483818, 30175),
	('support', 14, '2026-12-25', 'helpdesk', 'stock', 'failed', 0, 1, 1798191441579868, 13709),
	('support', 18, '2026-12-25', 'helpdesk', 'receipt', 'succeeded', 0, 1, 1798191441613011, 10985),
	('support', 25, '2026-12-25', 'helpdesk', 'slow', 'succeeded', 0, 2, 1798191441705952, 13484),
	('support', 56, '2026-12-25', 'helpdesk', 'charge', 'started', 0, 1, 1798191442065013, NULL),
	('support', 59, '2026-12-25', 'helpdesk', 'approve', 'requested', 0, 0, 1798191442073599, NULL),
	('support-fork', 59, '2026-12-25', 'helpdesk', 'approve', 'failed', 1, 0, NULL, NULL),
	('anthropic', 3, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798191442985216, 47),
	('anthropic', 4, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798191442985232, 10159),
	('anthropic', 5, '2026-12-25', NULL, 'forecast', 'failed', 0, 0, 1798191442985241, 10166),
	('anthropic', 6, '2026-12-25', NULL, 'forecast', 'succeeded', 0, 0, 1798191442985249, 21789),
	('responses', 4, '2026-12-25', NULL, 'web_search', 'succeeded', 0, 0, 1798191443031211, 17),
	('responses', 7, '2026-12-25', NULL, 'track', 'succeeded', 0, 0, 1798191443031326, 6351),
	('responses', 9, '2026-12-25', NULL, 'shell', 'succeeded', 0, 0, 1798191443031368, 17176),
	('langgraph', 14, '2026-12-25', 'graph', 'refund', 'succeeded', 0, 1, 1798191444277417, 25764),
	('tulip', 5, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798191444443996, 29054),
	('openai-agents', 3, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798191444657404, 37922),
	('toolnexus', 3, '2026-12-25', NULL, 'refund', 'succeeded', 0, 1, 1798191444842223, 22758);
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
	('langgraph-paused', 18, '2026-12-25', NULL, NULL, 1, 1, 0, 0, 0, 0),
	('langgraph-pruned', 20, '2026-12-25', NULL, NULL, 1, 1, 0, 0, 0, 0);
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
	('analytics', 'log:c6f55311-d0d3-481a-9a89-4353084a3d27', 343),
	('refunds', 'log:c6f55311-d0d3-481a-9a89-4353084a3d27', 343);
INSERT INTO public.threadlog_consumer_set_aside VALUES
	('refunds', 'log:c6f55311-d0d3-481a-9a89-4353084a3d27', 45, 'ee104553b3430d40120a5981137851ae', 'a refund needs an amount', '\x7b226b696e64223a22746872656164222c2273747265616d5f6964223a22737570706f7274222c2276657273696f6e223a34322c22706f736974696f6e223a34352c2274797065223a22782e726566756e646564222c2274696d65223a22323032362d31322d32355430393a33373a32312e3931333035395a222c22697465726174696f6e223a342c2264617461223a7b7d7d');
INSERT INTO public.threadlog_consumer_streams VALUES
	('analytics', '0d8745816e8037e2beee4a19f135e459', '[12,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '17389e539013b718db198555864667ed', '[14,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '20cfb82840378fa324d6bdc6383acd1a', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '37ba3714e4f48e43d73ed9c8bbacc5ef', '[11,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '3d9fc943e6c8345cbceee890888f11f1', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '3db74cc5dae907a4c027785bb43f9c79', '[33,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '41731fad9752134e13b82968d4ee165d', '[8,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '70bf55c8a9c34ec5c8711b238de5be66', '[22,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '72617b9a7a687332ff1e1c0fe72b4e2e', '[25,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '91bc5784a627694a8ad935974c3d357c', '[135,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', '9c41840ac764e7afee03d129425be694', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'a32e810b64cfcff62e9c3aec57d5a7b8', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'a5f6cc2b9cfcfd641790438bc6cab7bc', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'b8e3d4272268607f2e57640e2b32076a', '[22,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'c6a3a7c7d0ed8e80edaad1a8d19f01f8', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'cb3b15c3dff2d14c2eab65159cc0cd44', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'd19df2cc819854743841c34057ee2db9', '[21,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[0,[20],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('analytics', 'dc695b094da072510fc55eeb641bc752', '[3,[[1,2]],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'dfa6998b4fc4d980febf49bb2dd30ad3', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'ee104553b3430d40120a5981137851ae', '[132,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('analytics', 'f9dade509be52e13647c1eca89eaaedb', '[10,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '0d8745816e8037e2beee4a19f135e459', '[12,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '17389e539013b718db198555864667ed', '[14,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '20cfb82840378fa324d6bdc6383acd1a', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '37ba3714e4f48e43d73ed9c8bbacc5ef', '[11,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '3d9fc943e6c8345cbceee890888f11f1', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '3db74cc5dae907a4c027785bb43f9c79', '[33,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '41731fad9752134e13b82968d4ee165d', '[8,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '70bf55c8a9c34ec5c8711b238de5be66', '[22,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '72617b9a7a687332ff1e1c0fe72b4e2e', '[25,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '91bc5784a627694a8ad935974c3d357c', '[135,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '9c41840ac764e7afee03d129425be694', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'a32e810b64cfcff62e9c3aec57d5a7b8', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'a5f6cc2b9cfcfd641790438bc6cab7bc', '[1,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'b8e3d4272268607f2e57640e2b32076a', '[22,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'c6a3a7c7d0ed8e80edaad1a8d19f01f8', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'cb3b15c3dff2d14c2eab65159cc0cd44', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'd19df2cc819854743841c34057ee2db9', '[21,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[0,[20],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('refunds', 'dc695b094da072510fc55eeb641bc752', '[3,[[1,2]],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'dfa6998b4fc4d980febf49bb2dd30ad3', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', 'ee104553b3430d40120a5981137851ae', '[132,[[42,42]],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL),
	('refunds', '15da3cd10545b365cd8a11da6f0692be', '[4,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('refunds', '36e71bd0b9591890fa257a149847bf37', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('refunds', '3c00fd2c3a0c43e165a1fba8f78eb93f', '[2,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[2,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('refunds', 'e05e56b8c48fcd032c76a9c0794e06a5', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[0,[5],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('analytics', '15da3cd10545b365cd8a11da6f0692be', '[4,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('analytics', '36e71bd0b9591890fa257a149847bf37', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[3,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('analytics', '3c00fd2c3a0c43e165a1fba8f78eb93f', '[2,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[2,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('analytics', 'e05e56b8c48fcd032c76a9c0794e06a5', '[6,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', '[0,[5],"c6f55311-d0d3-481a-9a89-4353084a3d27"]'),
	('refunds', 'f9dade509be52e13647c1eca89eaaedb', '[10,[],"c6f55311-d0d3-481a-9a89-4353084a3d27"]', NULL);
INSERT INTO public.threadlog_consumers VALUES
	('analytics', '940a597a7fa8', 1, 5, 5),
	('refunds', 'adfbe951d49c', 1, 5, 5);
INSERT INTO public.threadlog_events VALUES
	(4, 2, 1, 0, 1798191441434078, NULL, 'thread.assigned', '\x6d4b42fc2587ebb1c2a0c299187f9a5a', NULL, '\x017b226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(5, 2, 2, 0, 1798191441434178, NULL, 'message.added', '\x3015758b234ff50b742c257b9bbfd329', NULL, '\x017b226d657373616765223a7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652062726965662e227d7d'),
	(3, 1, 3, 0, 1798191441397522, -1696234584803351357, 'thread.pruned', '\x2381830f5bab6852107148215201a9bf', NULL, '\x017b7d'),
	(6, 2, 3, 0, 1798191441434204, -4745525759281850182, 'message.added', '\xd932557dc55203a40a3290a52bf68795', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22526566756e64206f7264657220372e227d7d'),
	(7, 2, 4, 0, 1798191441456917, 1924793530476321221, 'run.started', '\x3649fd599382d101e5cfd385218cc4c1', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32303137377d'),
	(8, 2, 5, 1, 1798191441471892, NULL, 'message.added', '\xc9681a8857076c20ec0b6496d4e16a78', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226331222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a22736d616c6c222c227573616765223a7b2270726f6d70745f746f6b656e73223a3132302c22636f6d706c6574696f6e5f746f6b656e73223a397d7d'),
	(9, 2, 6, 1, 1798191441471986, 7008286776438259306, 'tool.requested', '\x67407e89391bdc0515285c10b90f84f9', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b226e616d65223a22726566756e64222c226d657373616765223a352c22666f726d6174223a226f70656e6169222c226964223a226331222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(10, 2, 7, 1, 1798191441483818, 8791274471395937975, 'tool.started', '\x0c3513306ed65794a8511bf8cbe7e913', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226e616d65223a22726566756e64222c226964223a226331222c2272756e223a347d'),
	(11, 2, 8, 1, 1798191441513993, -5410288841557441183, 'tool.finished', '\x4a328d95ffe384f5e5608b03d25db7af', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a226331222c22726573756c74223a7b22726566756e646564223a377d2c22666f726d6174223a226f70656e6169222c227374617274223a377d'),
	(12, 2, 9, 1, 1798191441524202, NULL, 'message.added', '\x7e8814e4ce2ae35b0f09bd238cc31a94', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a226331222c22636f6e74656e74223a22526566756e6465642e227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b385d7d'),
	(13, 2, 10, 1, 1798191441524256, 7394223930730369163, 'tool.answered', '\x6b98cd2ca138dfd03ff12eaf336f2669', '\xda2a93a40455b8fb59d68ef799dc0b12', '\x017b22726566223a362c226d657373616765223a392c226964223a226331227d'),
	(14, 2, 11, 1, 1798191441543387, 5696503543466127218, 'value.set', '\x3c26e5279b07862eff5580748e7f504f', '\x97be7e43b3905bc22cdce4962b2573be', '\x017b226b6579223a2273637261746368222c2276616c7565223a312c2272756e223a347d'),
	(15, 2, 12, 1, 1798191441549435, 3602082635338542910, 'value.deleted', '\x1c75b64746cc72b1379ae7a38f9e9824', '\x97be7e43b3905bc22cdce4962b2573be', '\x017b226b6579223a2273637261746368222c2272756e223a347d'),
	(16, 2, 13, 2, 1798191441554490, NULL, 'message.added', '\xe9c44430223570cb4194d4cb03b6cd89', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226332222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2273746f636b222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(17, 2, 14, 2, 1798191441554543, 786173152206047914, 'tool.requested', '\xab9625ba59f72e71710ad229c5793745', '\x739e2aebf1a695542819ad815a69694f', '\x017b226e616d65223a2273746f636b222c226d657373616765223a31332c22666f726d6174223a226f70656e6169222c226964223a226332222c22617267756d656e7473223a7b7d7d'),
	(18, 2, 15, 2, 1798191441579868, -7022084928551413934, 'tool.started', '\x91cbe20bef162a83b819e75695c5dc8e', '\x739e2aebf1a695542819ad815a69694f', '\x017b22726566223a31342c226e616d65223a2273746f636b222c226964223a226332222c2272756e223a347d'),
	(19, 2, 16, 2, 1798191441593577, -8741077014321860873, 'tool.finished', '\x1a60788bed63aa03fc7de09419b560bd', '\x739e2aebf1a695542819ad815a69694f', '\x017b22726566223a31342c226e616d65223a2273746f636b222c22737461747573223a226661696c6564222c226964223a226332222c226572726f72223a224c6f6f6b75704572726f723a206e6f2073756368206b6574746c65222c22666f726d6174223a226f70656e6169222c227374617274223a31357d'),
	(20, 2, 17, 3, 1798191441601342, NULL, 'message.added', '\x425b1081a37f5f38154996f8a49ac982', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226333222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2272656365697074222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(21, 2, 18, 3, 1798191441601401, -2843900164669819701, 'tool.requested', '\x6649e15733256b8500af3e2c3349f044', '\xa9427ab1b489a1d610e46da80390d203', '\x017b226e616d65223a2272656365697074222c226d657373616765223a31372c22666f726d6174223a226f70656e6169222c226964223a226333222c22617267756d656e7473223a7b7d7d'),
	(22, 2, 19, 3, 1798191441613011, 3324849218316360897, 'tool.started', '\x5f4dff39bef22206b0acb4062dca0cb4', '\xa9427ab1b489a1d610e46da80390d203', '\x017b22726566223a31382c226e616d65223a2272656365697074222c226964223a226333222c2272756e223a347d'),
	(23, 2, 20, 3, 1798191441623996, -6829966574586034757, 'tool.finished', '\xd4e0de9aa96dcfd9998db59785319059', '\xa9427ab1b489a1d610e46da80390d203', '\x017b22726566223a31382c226e616d65223a2272656365697074222c22737461747573223a22737563636565646564222c226964223a226333222c22726573756c74223a223c726563656970742031323e222c22666f726d6174223a226f70656e6169222c227374617274223a31392c2261735f74657874223a747275657d'),
	(24, 2, 21, 3, 1798191441633221, 6849881993716998700, 'run.finished', '\x8e9cda3ce8ba598c95914add2d3e718b', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a347d'),
	(25, 2, 22, 3, 1798191441652277, 2527005773669816615, 'message.added', '\x99e8479a93ac9fd78c6fe66600b85a42', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a226e6f626f6479222c22636f6e74656e74223a2253747261792e227d2c22666f726d6174223a226f70656e6169222c227374726179223a747275657d'),
	(26, 2, 23, 3, 1798191441668714, -6146445928355965810, 'run.started', '\xa9e2e78537e9dce6a79222630737b278', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32303137377d'),
	(27, 2, 24, 4, 1798191441678129, NULL, 'message.added', '\x253aef6cc2659ee7d3f125e919c9be89', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226334222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22736c6f77222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(28, 2, 25, 4, 1798191441678194, 1297061654121087464, 'tool.requested', '\xdece7404d04ebb1ade4d73d52aefa29d', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b226e616d65223a22736c6f77222c226d657373616765223a32342c22666f726d6174223a226f70656e6169222c226964223a226334222c22617267756d656e7473223a7b7d7d'),
	(29, 2, 26, 4, 1798191441681507, -2104315925613501820, 'tool.started', '\x23fb5e7f62e8a4d73697e7e5e00573ff', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334222c2272756e223a32337d'),
	(30, 2, 27, 4, 1798191441686445, NULL, 'run.started', '\x7563e8c095fa08131e84b71d7b08eb0e', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32303137372c2273757065727365646573223a32337d'),
	(31, 2, 28, 4, 1798191441686503, 1056403237318143072, 'tool.interrupted', '\x1f282f7a60a510f9bd25a9cf701e3633', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334227d'),
	(32, 2, 29, 4, 1798191441705952, -7772323307186626565, 'tool.started', '\x4ccd0f8c1a0fdda31b52f2b20e56795b', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c226964223a226334222c2272756e223a32377d'),
	(33, 2, 30, 4, 1798191441719436, -822053646771814334, 'tool.finished', '\x3e565ae1348487aa54b7927f9fc93fc1', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c22737461747573223a22737563636565646564222c226964223a226334222c22726573756c74223a2266726f6d20746865206e657765722072756e222c22666f726d6174223a226f70656e6169222c227374617274223a32397d'),
	(34, 2, 31, 4, 1798191441741510, -8317196542745601434, 'run.finished', '\x5293c8a2d666c2d96e1b611cfc36e1d3', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a32377d'),
	(35, 2, 32, 4, 1798191441758283, -5313240230094077404, 'tool.finished', '\xc1916144d32538bbf6dc28cc7871f2f1', '\x5c7ad454b6d4fd599c3a154c01c32d55', '\x017b22726566223a32352c226e616d65223a22736c6f77222c22737461747573223a22737563636565646564222c226964223a226334222c22726573756c74223a2266726f6d20746865206f6c6465722072756e222c22666f726d6174223a226f70656e6169222c227374617274223a32362c226c617465223a747275652c226475706c6963617465223a747275657d'),
	(36, 2, 33, 4, 1798191441801173, 6740539391947292178, 'messages.spliced', '\xee8b28d75cf70f992b9c1219ede09e08', NULL, '\x017b22616374696f6e223a2265646974222c2272656d6f7665223a5b5b31372c31372c66616c73655d5d2c226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224f6e65206d6f6d656e742e222c22746f6f6c5f63616c6c73223a5b7b226964223a226333222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a2272656365697074222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b31372c31372c66616c73655d2c226b65657073223a5b31385d7d'),
	(37, 2, 34, 4, 1798191441808939, 8250831367515622715, 'checkpoint.created', '\xc9d7e33cf59adbdf4e516ba73bcd2873', '\x318989bed449f49d91e2224dba3d676c', '\x017b226e616d65223a22746f6f6c73227d'),
	(38, 2, 35, 4, 1798191441821005, 6976672729502644443, 'confidence.updated', '\xe2dfebfe0a443c30a6c7034be519949e', NULL, '\x017b2276616c7565223a302e37352c22726561736f6e223a226f7264657220666f756e64227d'),
	(39, 2, 36, 4, 1798191441829013, -7458788985993929777, 'confidence.rule_set', '\x62db2487656a0925129cb982ba91b166', NULL, '\x017b2272756c65223a7b227374617274223a302e352c226f6e5f73756363657373223a302e312c226f6e5f6572726f72223a302e32352c226f6e5f6c6f6f70223a302e332c226c6f6f705f6166746572223a337d7d'),
	(40, 2, 37, 4, 1798191441844851, 3855641308926306244, 'task.started', '\x3e56daf3b6216de78c62639fa17d8b5b', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a2261736b696e67222c226d6f766573223a7b2261736b696e67223a5b22626f6f6b6564222c2263616e63656c6c6564225d2c22626f6f6b6564223a5b5d2c2263616e63656c6c6564223a5b5d7d2c227479706573223a7b22737472656574223a22737472222c2270617263656c73223a22696e74227d2c227265717569726573223a7b22626f6f6b6564223a5b22737472656574222c2270617263656c73225d7d7d'),
	(41, 2, 38, 4, 1798191441857000, -3914190390616199838, 'task.updated', '\xe0c5791b3a034ed94394093bf7f417b6', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a2261736b696e67222c227374617274223a33372c22736c6f7473223a7b22737472656574223a2231204d696c6c204c616e65227d7d'),
	(42, 2, 39, 4, 1798191441876942, -5707700576364480621, 'task.updated', '\x77099e147c75cdde8f5e82dca920dfa1', '\xa671160786e28f01cfeead2bdcf1f785', '\x017b226e616d65223a2272657475726e222c226d616368696e65223a2264656c6976657279222c22737461747573223a22626f6f6b6564222c227374617274223a33372c2270726576696f7573223a2261736b696e67222c22736c6f7473223a7b22737472656574223a2231204d696c6c204c616e65222c2270617263656c73223a327d2c22726561736f6e223a22616772656564222c2266696e616c223a747275657d'),
	(43, 2, 40, 4, 1798191441897839, 3485293070037217636, 'task.started', '\x8654a7b6e00a7919b88c995457c9e498', '\x2242810378224649e9b2a247cd6b667c', '\x017b226e616d65223a22666f6c6c6f77207570222c226d616368696e65223a22746f646f222c22737461747573223a22746f646f222c226d6f766573223a7b22746f646f223a5b22646f696e67222c22646f6e65225d2c22646f696e67223a5b22746f646f222c22646f6e65225d2c22646f6e65223a5b5d7d2c227479706573223a7b226e6f7465223a22737472227d7d'),
	(45, 2, 42, 4, 1798191441913059, -3704270601472464606, 'x.refunded', '\xbae5060a98f7b8cc6fe58958ba32a918', NULL, '\x017b7d'),
	(46, 2, 43, 4, 1798191441935168, 5993773975965405623, 'summary.created', '\x34946226159ce9994a4d7bf15c4c43f9', NULL, '\x017b2274657874223a224f7264657220372077617320726566756e6465642e222c22636f76657273223a5b5b332c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c32332c66616c73655d5d7d'),
	(49, 2, 46, 5, 1798191441988994, -517571553535229974, 'checkpoint.created', '\x9ace6cb578589c20e3c29c2470d1bbab', '\x8e8546688baee0d5e9b8bee26afffd16', '\x017b226e616d65223a226265666f72652073706c69636573227d'),
	(51, 2, 48, 5, 1798191442002068, -1183643841664808817, 'messages.spliced', '\x9e8869af327c98fd85ae70096974e338', NULL, '\x017b22616374696f6e223a2265646974222c22726561736f6e223a227479706f222c2272656d6f7665223a5b5b34372c34372c66616c73655d5d2c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2241207479706f2e227d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b34372c34372c66616c73655d7d'),
	(54, 2, 51, 6, 1798191442018492, 8600738838416775109, 'message.added', '\xda1233d06d1245dd8683d1b28535ecfe', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a224e65766572206d696e642e227d2c22666f726d6174223a226f70656e6169227d'),
	(56, 2, 53, 6, 1798191442036757, 8530753948961295522, 'message.added', '\x2676a5bc218d04e924639da635e27268', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f206b657474656c732e227d2c22666f726d6174223a226f70656e6169227d'),
	(58, 2, 55, 7, 1798191442044967, NULL, 'message.added', '\x9ee18057f8f325e8f9d92d1df549d205', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226335222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22636861726765222c22617267756d656e7473223a227b5c2263656e74735c223a203930307d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(59, 2, 56, 7, 1798191442045015, -3184315237381141239, 'tool.requested', '\xc0fc6e3281e367155eb65b4c146fb09c', '\x5305e57b94b5f70bc5e4a9c89f17146f', '\x017b226e616d65223a22636861726765222c226d657373616765223a35352c22666f726d6174223a226f70656e6169222c226964223a226335222c22617267756d656e7473223a7b2263656e7473223a3930307d7d'),
	(60, 2, 57, 7, 1798191442065013, 4405310053073343932, 'tool.started', '\xe18a0041ec4badddf395083ca4a83485', '\x5305e57b94b5f70bc5e4a9c89f17146f', '\x017b22726566223a35362c226e616d65223a22636861726765222c226964223a226335227d'),
	(63, 2, 60, 8, 1798191442081545, -2242379477402430333, 'x.tick', '\xb4acf0d28b02825302a923404b85bfd7', NULL, '\x013539'),
	(65, 2, 62, 8, 1798191442113057, 419911852187437152, 'x.tick', '\x397cd45b62422b4e4649b300c7b3a073', NULL, '\x013631'),
	(44, 2, 41, 4, 1798191441904982, -3431640490125893428, 'x.refunded', '\x927f09b3d427f66d849121118dadd10e', NULL, '\x017b2263656e7473223a3530307d'),
	(47, 2, 44, 5, 1798191441936684, -7026129451037075289, 'message.added', '\xf5af5c0b8cecb41f7ed90d022d5fc245', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22416e797468696e6720656c73653f227d2c22666f726d6174223a226f70656e6169227d'),
	(48, 2, 45, 5, 1798191441981341, 3864214696411085010, 'summary.created', '\xb897639540f9c08fde4554de9e86bf86', NULL, '\x017b2274657874223a224f7264657220372077617320726566756e6465642e20416c6c20646f6e652e222c22636f76657273223a5b5b332c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c34332c66616c73655d5d2c2270726576696f7573223a34337d'),
	(50, 2, 47, 5, 1798191441996990, -3911710045440832445, 'message.added', '\x9797cefeaf273d77172a2c87895ffd4f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2241207470796f2e227d2c22666f726d6174223a226f70656e6169227d'),
	(52, 2, 49, 6, 1798191442003432, -8538232961528545331, 'message.added', '\xcc6db4a323ef84719756ea297c21cc22', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22412077726f6e67207475726e2e227d2c22666f726d6174223a226f70656e6169227d'),
	(53, 2, 50, 6, 1798191442017249, -6275494352975560845, 'messages.spliced', '\xf9b80bde92628f7bc075e1c79395e04c', NULL, '\x017b22616374696f6e223a22726577696e64222c22726561736f6e223a2274727920616761696e222c22726573746f7265223a5b5b322c31362c66616c73655d2c5b33332c33332c747275655d2c5b31382c34342c66616c73655d5d2c2273756d6d617279223a5b34352c5b31382c34332c66616c73655d5d7d'),
	(55, 2, 52, 6, 1798191442023666, 8731552558131056660, 'messages.spliced', '\x094eb4d2cce5b8bc10ec1bbb04efefb6', NULL, '\x017b22616374696f6e223a2268696465222c2272656d6f7665223a5b5b35312c35312c66616c73655d5d7d'),
	(57, 2, 54, 6, 1798191442042740, -4827213460138171006, 'messages.spliced', '\xd227191893cc71d31c49156e845e2223', NULL, '\x017b22616374696f6e223a2265646974222c2272656d6f7665223a5b5b35332c35332c66616c73655d5d2c226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f206b6574746c65732e227d2c22666f726d6174223a226f70656e6169222c226265666f7265223a5b35332c35332c66616c73655d7d'),
	(61, 2, 58, 8, 1798191442073500, NULL, 'message.added', '\x48d09d344c6f4523e06bf1165c5836ba', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a226336222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22617070726f7665222c22617267756d656e7473223a227b7d227d7d5d7d2c22666f726d6174223a226f70656e6169227d'),
	(62, 2, 59, 8, 1798191442073599, 8718822539756127857, 'tool.requested', '\x4e9beae60b9fed359e210a0a88748c7e', '\xfae8fe3b0cb737791fb1bba713f1ecce', '\x017b226e616d65223a22617070726f7665222c226d657373616765223a35382c22666f726d6174223a226f70656e6169222c226964223a226336222c22617267756d656e7473223a7b7d7d'),
	(64, 2, 61, 8, 1798191442095888, -3240461902545660384, 'x.tick', '\x0dff471b7453f43a824a21723849dfb7', NULL, '\x013630'),
	(66, 2, 63, 8, 1798191442120885, 9022853298850274078, 'x.tick', '\x4cc723efdc2bbadf0b68b96c5b2aca87', NULL, '\x013632'),
	(67, 2, 64, 8, 1798191442128946, -4114508599150163269, 'x.tick', '\x9ab73a8dcf950fa624a705df8d10ae12', NULL, '\x013633'),
	(68, 2, 65, 8, 1798191442144941, -3195969914096957771, 'x.tick', '\x0b0deac7fa165442d05422e994f76773', NULL, '\x013634'),
	(69, 2, 66, 8, 1798191442151891, 3705019517276203714, 'x.tick', '\x8c1ec1f2b45225dd16258bda6a79ef64', NULL, '\x013635'),
	(70, 2, 67, 8, 1798191442155175, -6690538841541398534, 'x.tick', '\x59e2624696adbe21237eef71d5e68020', NULL, '\x013636'),
	(71, 2, 68, 8, 1798191442168988, 8549942326343822034, 'x.tick', '\xd6db31d9ca0efa404dc5c533ab928611', NULL, '\x013637'),
	(72, 2, 69, 8, 1798191442181194, -8815889517436893476, 'x.tick', '\xf4e3da7afcd8af5e915f88c8b9bc38a2', NULL, '\x013638'),
	(73, 2, 70, 8, 1798191442200396, 3161036963307779110, 'x.tick', '\xf544e2773c14f8abc92a0a60d1bf27a9', NULL, '\x013639'),
	(74, 2, 71, 8, 1798191442208902, 8521518416301012394, 'x.tick', '\x4bc1d27ad3a8c0d765e3eac6d3a7d044', NULL, '\x013730'),
	(75, 2, 72, 8, 1798191442228904, -8438228639233982904, 'x.tick', '\xb85a4a20bb6587f5020e64935dedd386', NULL, '\x013731'),
	(76, 2, 73, 8, 1798191442244993, -8585506982012083011, 'x.tick', '\xbbb6f9758e35239c49fab65605d79ff9', NULL, '\x013732'),
	(77, 2, 74, 8, 1798191442271354, -2009570079291997603, 'x.tick', '\xc208711f0395d9a88ff05a6570487e24', NULL, '\x013733'),
	(78, 2, 75, 8, 1798191442282408, -3716128900388941308, 'x.tick', '\xa522b48e838103b567ad736d893c2a8e', NULL, '\x013734'),
	(79, 2, 76, 8, 1798191442299815, -6980219182431061916, 'x.tick', '\x84cebf0a0a0aacfc8e319bb4a6ac8f56', NULL, '\x013735'),
	(80, 2, 77, 8, 1798191442322181, -5040014282912283425, 'x.tick', '\x127a72c5a690a6fa06a874066c5e922a', NULL, '\x013736'),
	(81, 2, 78, 8, 1798191442325228, -3495401690407765449, 'x.tick', '\x11863971e27c98febb0e3d53417428d7', NULL, '\x013737'),
	(82, 2, 79, 8, 1798191442337922, 8192398064491522331, 'x.tick', '\x1cc84a07e7a8a3d6e7523f7b7d3df8e0', NULL, '\x013738'),
	(83, 2, 80, 8, 1798191442349128, 2945205444233950809, 'x.tick', '\x7649fadb51e1182d3cac5bd4d5b42dac', NULL, '\x013739'),
	(84, 2, 81, 8, 1798191442361182, -2730854084945220297, 'x.tick', '\x1a7ca8d9336301d35b807f0c1e92a1dd', NULL, '\x013830'),
	(85, 2, 82, 8, 1798191442377174, -3540640375229689767, 'x.tick', '\x709728d579425354043b3d120b93bc84', NULL, '\x013831'),
	(86, 2, 83, 8, 1798191442401142, 6977210090519903805, 'x.tick', '\xc42ac98cd9974a917533db9d335437b8', NULL, '\x013832'),
	(87, 2, 84, 8, 1798191442408995, 123364022058150987, 'x.tick', '\xb29fbc126ba8f5de12b8f5053d340d0c', NULL, '\x013833'),
	(88, 2, 85, 8, 1798191442412771, 1838285700174087123, 'x.tick', '\x2915efd5edb2ef7f6831602ad64387bb', NULL, '\x013834'),
	(89, 2, 86, 8, 1798191442423647, 8998226784017504406, 'x.tick', '\xe8a1a2ddba69bc9293e7bef9f9bcaf1c', NULL, '\x013835'),
	(90, 2, 87, 8, 1798191442442412, 8483629981497248576, 'x.tick', '\x439c9953f6ce23a60445e22916902c38', NULL, '\x013836'),
	(91, 2, 88, 8, 1798191442452241, 251233675249333044, 'x.tick', '\x1aec4a0d1da92e4024892ed4843a38e9', NULL, '\x013837'),
	(92, 2, 89, 8, 1798191442468539, 7643086849347572048, 'x.tick', '\x2e965a84a0a40a1ebea7d16eee249e47', NULL, '\x013838'),
	(93, 2, 90, 8, 1798191442477960, 4153091214076788631, 'x.tick', '\x065c293d8082b409d3cad35a879d2d00', NULL, '\x013839'),
	(94, 2, 91, 8, 1798191442493272, -3270168303621247883, 'x.tick', '\xec1186fc632080e9d2524a55b0123b83', NULL, '\x013930'),
	(95, 2, 92, 8, 1798191442500992, 3569237007323463963, 'x.tick', '\xe05183dde02a82e55d88ed68257071c1', NULL, '\x013931'),
	(96, 2, 93, 8, 1798191442519043, 8250212236762811605, 'x.tick', '\xd1d0a2f59f9961dc9592a81778355201', NULL, '\x013932'),
	(97, 2, 94, 8, 1798191442532721, 1846749831895486442, 'x.tick', '\x50e207662ed95d1db9677b300df8b2e6', NULL, '\x013933'),
	(98, 2, 95, 8, 1798191442548961, 2164194942351628589, 'x.tick', '\xc32e62d89b85d46f68ede1d07f5fee5f', NULL, '\x013934'),
	(99, 2, 96, 8, 1798191442567318, 4025458290980724143, 'x.tick', '\xb7378dc0dc0506e3b16cd39224f7cf73', NULL, '\x013935'),
	(100, 2, 97, 8, 1798191442580959, 985097364816306574, 'x.tick', '\x43b3e1d00328cd63c3a19405f563730b', NULL, '\x013936'),
	(101, 2, 98, 8, 1798191442595661, 6206683584873631131, 'x.tick', '\xced23b70682a95ada2f781f49a977c09', NULL, '\x013937'),
	(102, 2, 99, 8, 1798191442600863, -3839771050192994450, 'x.tick', '\x73c609da640c12468ca3a608532ca317', NULL, '\x013938'),
	(103, 2, 100, 8, 1798191442613252, 8998665430850922997, 'x.tick', '\xca48f7bba2d99f9f9f4cef66d76913e3', NULL, '\x013939'),
	(104, 2, 101, 8, 1798191442624028, -8453466903139457206, 'x.tick', '\x8cfef7657fb127a586a27f55af9b0b64', NULL, '\x01313030'),
	(105, 2, 102, 8, 1798191442638201, -5786517225303660097, 'x.tick', '\xd4c51215b7f2cd634cf1308018286411', NULL, '\x01313031'),
	(106, 2, 103, 8, 1798191442647905, -9141514419255814708, 'x.tick', '\x46d8c5f46c6099cfd83550e0ba57f6cf', NULL, '\x01313032'),
	(107, 2, 104, 8, 1798191442659781, -8189529087340712128, 'x.tick', '\xd78a29513442ed7cc56e766431af3330', NULL, '\x01313033'),
	(108, 2, 105, 8, 1798191442693065, -2764722317625093761, 'x.tick', '\x00e095851af64488db5bb43b50a11157', NULL, '\x01313034'),
	(109, 2, 106, 8, 1798191442702845, 8979117874616415258, 'x.tick', '\x4bc50e51f75d96a29eac7f2601253e4a', NULL, '\x01313035'),
	(110, 2, 107, 8, 1798191442717280, 2219306170416045799, 'x.tick', '\x399b61240bf9678e717a9ca86d3f7390', NULL, '\x01313036'),
	(111, 2, 108, 8, 1798191442725358, 6216911246507450255, 'x.tick', '\xb09ef619cef8cea6d3b8eee5abf5454e', NULL, '\x01313037'),
	(112, 2, 109, 8, 1798191442735474, -303642520117129841, 'x.tick', '\xd8e91002ac6326508a00db8f7aec2ac6', NULL, '\x01313038'),
	(113, 2, 110, 8, 1798191442746515, 6264374539138394692, 'x.tick', '\x8721f5d40099b90a4352332f6f1a6dfc', NULL, '\x01313039'),
	(114, 2, 111, 8, 1798191442749192, -6834676459888352998, 'x.tick', '\xb53d93fea9c496b8b1dd3c403be3a429', NULL, '\x01313130'),
	(115, 2, 112, 8, 1798191442752139, -1626940613257282992, 'x.tick', '\x252aef6342eab778158d8a03fbe90956', NULL, '\x01313131'),
	(116, 2, 113, 8, 1798191442756915, 2584861104722460491, 'x.tick', '\x64aa8e34536a58b82b1d6089f06922e3', NULL, '\x01313132'),
	(117, 2, 114, 8, 1798191442760890, 1734216146413919789, 'x.tick', '\x14d042b01f4ee807525f741be2b311ea', NULL, '\x01313133'),
	(119, 2, 116, 8, 1798191442782437, 2325136235437422610, 'x.tick', '\xa61914d54a6f68b0c5e974a9a37c5a8b', NULL, '\x01313135'),
	(121, 2, 118, 8, 1798191442789720, 5214782597367950953, 'x.tick', '\xfad37cb8b35771966ff43a27adc4a5d5', NULL, '\x01313137'),
	(123, 2, 120, 8, 1798191442800947, -1868803326086058363, 'x.tick', '\xeb64108ec20544e7b3577b8453d77e41', NULL, '\x01313139'),
	(125, 2, 122, 8, 1798191442806287, -4498550039330071878, 'x.tick', '\x0d352da37d5d3002c7d03de82f56782c', NULL, '\x01313231'),
	(127, 2, 124, 8, 1798191442819433, 5767783944233292750, 'x.tick', '\x84060f6ca79049079f441c61e1744acb', NULL, '\x01313233'),
	(129, 2, 126, 8, 1798191442824530, -5999754907506186688, 'x.tick', '\xb392e9dae1792aa74ce857d001c6ef51', NULL, '\x01313235'),
	(131, 2, 128, 8, 1798191442833386, 1767773809288612003, 'x.tick', '\xf4208d1cdcca74ce3763021a3f4686f8', NULL, '\x01313237'),
	(133, 2, 130, 8, 1798191442840214, 3500440046264746874, 'x.tick', '\x5090f663d20b8d5e5ea8928ec31f7f12', NULL, '\x01313239'),
	(135, 2, 132, 8, 1798191442848077, 7390647780367173049, 'x.tick', '\x527a856f77ceee09fc9881102e58bc8a', NULL, '\x01313331'),
	(136, 3, 133, 8, 1798191442855763, -2262305918993052155, 'thread.forked', '\x100230a176cdbd2e6b4bfece111d93f6', NULL, '\x017b22706172656e74223a22737570706f7274222c226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(139, 4, 13, 1, 1798191442934695, -3033717556721555947, 'thread.forked', '\x3912b4c526ce50ea5abb744fd1209d09', NULL, '\x017b22706172656e74223a22737570706f72742d666f726b222c226167656e745f6964223a2268656c706465736b222c22757365725f6964223a227531227d'),
	(140, 4, 14, 2, 1798191442959280, -1022938642561354763, 'message.added', '\xbd5300ea112b3c413ba73b3a12ee2298', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22416e6f74686572207761792e227d2c22666f726d6174223a226f70656e6169227d'),
	(141, 5, 1, 0, 1798191442978196, 8225345221260524497, 'message.added', '\x5cf253948aebda24b287033025f7b9dd', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a2274657874222c2274657874223a2257696c6c206974207261696e20686572653f227d2c7b2274797065223a22696d616765222c22736f75726365223a7b2274797065223a22626173653634222c226d656469615f74797065223a22696d6167652f706e67222c2264617461223a224141227d7d5d7d2c22666f726d6174223a22616e7468726f706963227d'),
	(148, 5, 8, 1, 1798191442995325, NULL, 'message.added', '\x6a2500660743b11c4c4f57b34e14c44a', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a22746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a2261222c22636f6e74656e74223a225261696e2e227d2c7b2274797065223a22746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a2262222c22636f6e74656e74223a2254696d6564206f75742e222c2269735f6572726f72223a747275657d5d7d2c22666f726d6174223a22616e7468726f706963227d'),
	(149, 5, 9, 1, 1798191442995391, NULL, 'tool.finished', '\x712c50e304c4c94fd52e8edf3ab2dff1', '\xbe20a31b847fb05a0c867c9b63b3a873', '\x017b22726566223a342c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a2261222c226d657373616765223a387d'),
	(150, 5, 10, 1, 1798191442995407, 3073961683028616861, 'tool.finished', '\xd85c1c38c64aff97ae77b54c584a4cfa', '\xf4ebeff551eee5497d208b471545993c', '\x017b22726566223a352c226e616d65223a22666f726563617374222c22737461747573223a226661696c6564222c226964223a2262222c226d657373616765223a382c2270617274223a317d'),
	(151, 5, 11, 1, 1798191443007038, -2626827446432648673, 'tool.finished', '\x856aba0a13ba4550c5b0a90c5627187f', '\xc7b53268fa31998f9ce2fd9bdf31dc9c', '\x017b22726566223a362c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a2263222c22726573756c74223a7b2263656c73697573223a347d2c22666f726d6174223a22616e7468726f706963227d'),
	(152, 6, 1, 0, 1798191443019279, -6327510256592697586, 'message.added', '\xaf68c6354e7e71c322c337e9cd858ddf', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a5b7b2274797065223a22696e7075745f74657874222c2274657874223a22547261636b206f7264657220372e227d5d7d2c22666f726d6174223a22726573706f6e736573227d'),
	(161, 6, 10, 1, 1798191443037626, NULL, 'message.added', '\x7cfbff51f4703b0309187b54ed8277ac', NULL, '\x017b226d657373616765223a7b2274797065223a2266756e6374696f6e5f63616c6c5f6f7574707574222c2263616c6c5f6964223a226631222c226f7574707574223a22496e204c6973626f6e2e227d2c22666f726d6174223a22726573706f6e736573227d'),
	(162, 6, 11, 1, 1798191443037677, 334105937943795556, 'tool.finished', '\xd0addc45fac27f7d60d5c30c1c1dca51', '\x188e9b370a1fc8d548ae5172eb31dd05', '\x017b22726566223a372c226e616d65223a22747261636b222c22737461747573223a22737563636565646564222c226964223a226631222c226d657373616765223a31307d'),
	(163, 6, 12, 1, 1798191443048544, 1040830684677692648, 'tool.finished', '\x6c4def64b0d719dc5bacf26e57104f2c', '\x64db82c3ee7dc791a6a602c2e1830b31', '\x017b22726566223a392c226e616d65223a227368656c6c222c22737461747573223a22737563636565646564222c226964223a226632222c22726573756c74223a224d6f6e646179222c22666f726d6174223a22726573706f6e736573222c226b696e64223a22637573746f6d5f746f6f6c5f63616c6c227d'),
	(164, 7, 1, 0, 1798191443058296, -6521764477943292662, 'message.added', '\xdf95381f19c7c6f77518df794823b565', NULL, '\x1128b52ffd60ac022d020062c40e15a0b539153621e0a77cba338dac220c441d96a8ca406bd504c3993e0173622eecc88e928eb6821f7a456884270d7a9ca957037eaaae2e44a64d550100c3d850a928'),
	(166, 7, 3, 0, 1798191443082670, 3444131158259919553, 'x.compressed_and_escaped', '\x52d57ce2a0a831a734ae954c4f637e6a', NULL, '\x3128b52ffd60fd024d04009287191c708973ad8e64131a6552d8d7b9b7ffbfafe25235256b3916a02a0c01f1c6d909ae9917c3332a4a6bd06503a1976b68aa557b1c035d81a5292d959260335e37a1ae01f18eeb2f4f73908c57651826c9a177c837ae0b4f841df1fc639acfde5ef1889df979140b00850254980057895504fa94b927b75a4b094226409124d4184311b7ae3906'),
	(170, 9, 1, 0, 1798191443213131, -8670799793863636922, 'message.added', '\xbf7991460403f8ee0cb4b6d6e595b0e4', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2249732074686520626c7565206b6574746c6520696e2073746f636b3f227d7d'),
	(171, 9, 2, 0, 1798191443226161, NULL, 'message.added', '\xecbee3036df0f65ef314de456c4e0b24', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a224f6e65227d7d'),
	(172, 9, 3, 0, 1798191443226211, -2125630680752696538, 'message.added', '\x8456468a95c4605d2e56ff26bc4bfa6f', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2254776f227d7d'),
	(173, 9, 4, 0, 1798191443235558, 8935641181175682616, 'x.refunded', '\x03f69edd9ee51f0351683ab10aab172b', NULL, '\x017b2263656e7473223a3235302c226e6f7465223a22636166c3a9227d'),
	(174, 9, 5, 0, 1798191443251409, 519274379349051166, 'confidence.updated', '\x70dd6f7f261613b18101d4dd09bae461', NULL, '\x017b2276616c7565223a302e32357d'),
	(175, 9, 6, 0, 1798191443259727, 2369111222567111218, 'checkpoint.created', '\x7e51a10089c05cb0cdd0acd35baf9524', '\xcac475d995332246195256244f9eff37', '\x017b226e616d65223a2261736b6564227d'),
	(176, 10, 1, 0, 1798191443264872, NULL, 'thread.assigned', '\xd6bc34d8f8bd498c758e43963621cb9a', NULL, '\x017b22757365725f6964223a227531227d'),
	(177, 10, 2, 0, 1798191443264941, -7113756833352633306, 'value.set', '\x0962f1d23016b3159043ced7a3e8679e', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77227d'),
	(178, 10, 3, 0, 1798191443281152, 762653754335232690, 'value.set', '\x7c4d6b77d0a11cadd76d470467a3799a', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a22746872656164227d2c2263726561746564223a313739383139313434333236343934317d'),
	(179, 10, 4, 0, 1798191443285572, -902290921298292050, 'value.set', '\x4828adb26cde028ebd77379de2823ed6', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a317d'),
	(180, 10, 5, 0, 1798191443296428, -5476162179228711493, 'value.deleted', '\x2e7ed26c947e77aa3e4cc7ec893d3e26', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65227d'),
	(182, 11, 2, 0, 1798191443330259, -4188542165076489685, 'value.set', '\x8e2a30595f1c9ca11300cf17db7a99d2', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a2275736572227d2c2263726561746564223a313739383139313434333331383635382c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(184, 11, 4, 0, 1798191443381638, -1180501294903538576, 'value.deleted', '\xd4ef2ceef951b7ebcd938de11bd21846', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(185, 12, 1, 0, 1798191443406210, 6113297197061666060, 'value.set', '\x33ecc5e67fb570e71de26e2766a3ec9d', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(187, 12, 3, 0, 1798191443444534, -7514006459216117799, 'value.set', '\x0f2188f66782ea10f27360532e20903f', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a312c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(194, 11, 7, 0, 1798191443584044, -1243469057807329540, 'fact.added', '\xfa549acf3706ae1e04aeed9e7002f4a9', NULL, '\x017b2274657874223a224920676176652074776f206869766573206f66206265657320617761792e227d'),
	(195, 11, 8, 0, 1798191443630848, -8295398577435867467, 'conflict.found', '\x3ebe754c539a8f4f99a17bd9747b2f94', NULL, '\x017b226f6c64223a352c226e6577223a372c226b696e64223a227061727469616c222c22666f756e645f6279223a226a75646765222c22726561736f6e223a22626f7468206d617920686f6c64227d'),
	(196, 11, 9, 0, 1798191443640616, -4687078036313088114, 'fact.added', '\xf0e8b052c1bface7da6a23a9322f3a05', NULL, '\x017b2274657874223a22492074616b65207465612e222c226b6579223a226472696e6b222c22636f7265223a747275657d'),
	(197, 11, 10, 0, 1798191443654524, NULL, 'fact.added', '\x967cd1c872c99684d2ac4042cf1bd76f', NULL, '\x017b2274657874223a22492074616b6520636f666665652e222c226b6579223a226472696e6b222c22636f7265223a747275657d'),
	(198, 11, 11, 0, 1798191443654600, NULL, 'conflict.found', '\xd927049e1ec88c36a706941e6dd00957', NULL, '\x017b226f6c64223a392c226e6577223a31302c226b696e64223a2274656d706f72616c222c22666f756e645f6279223a226b6579227d'),
	(199, 11, 12, 0, 1798191443654615, 6988626331816566150, 'fact.superseded', '\x27cf48519fb362ce15aa20ab793afa9a', NULL, '\x017b2266616374223a392c226279223a31307d'),
	(200, 11, 13, 0, 1798191443677402, 6870334133654412982, 'fact.added', '\x57e335ef1db0b576a6141a4595e38402', NULL, '\x017b2274657874223a2249206c69766520696e204f736c6f2e222c226b6579223a22686f6d65227d'),
	(201, 11, 14, 0, 1798191443698315, NULL, 'fact.added', '\x59409dc37bd3e08c83456385504a2c21', NULL, '\x017b2274657874223a2249206c69766520696e204c696d612e222c226b6579223a22686f6d65227d'),
	(118, 2, 115, 8, 1798191442777010, 5098295435697238522, 'x.tick', '\xd7707def16551b65c1fa559e3119cfcb', NULL, '\x01313134'),
	(120, 2, 117, 8, 1798191442785427, -7672392482281202695, 'x.tick', '\xd2d920e8e1bc254c6018ed1d70e298b6', NULL, '\x01313136'),
	(122, 2, 119, 8, 1798191442793702, -4974053658977855898, 'x.tick', '\x1aa859bfa9ee4f3a21422fad80f62078', NULL, '\x01313138'),
	(124, 2, 121, 8, 1798191442803856, 6808198983708762126, 'x.tick', '\xe0e22435fa340fcc854ecce7e835cd2e', NULL, '\x01313230'),
	(126, 2, 123, 8, 1798191442809557, 5313363737060032905, 'x.tick', '\x23f28a5151a21b32367fd4ed15c1d383', NULL, '\x01313232'),
	(128, 2, 125, 8, 1798191442821479, 3445990629725442310, 'x.tick', '\x0d59e302a54bf127d2183563c6cfa4a6', NULL, '\x01313234'),
	(130, 2, 127, 8, 1798191442829829, 1753492659325901054, 'x.tick', '\xd1d2db3952517407d8b00dfe9f65f789', NULL, '\x01313236'),
	(132, 2, 129, 8, 1798191442837447, 6911904968310826069, 'x.tick', '\x1ca0e8839369c05e4b5907b6f52a2c60', NULL, '\x01313238'),
	(134, 2, 131, 8, 1798191442846283, 5362666220031833956, 'x.tick', '\xf3d0bb76d0bfc0ee9457c4d9c0012e70', NULL, '\x01313330'),
	(137, 3, 134, 8, 1798191442908090, NULL, 'tool.finished', '\x42296ee33fdee920fb108fe2787a3025', '\xfae8fe3b0cb737791fb1bba713f1ecce', '\x017b22726566223a35392c226e616d65223a22617070726f7665222c22737461747573223a226661696c6564222c226964223a226336222c226572726f72223a2272656675736564222c22666f726d6174223a226f70656e6169227d'),
	(138, 3, 135, 8, 1798191442920286, 3535268782594393608, 'confidence.updated', '\xce7d8965ba1f3b6a7f18c866377fc8ff', NULL, '\x017b2276616c7565223a302e352c22726561736f6e223a22617070726f7665206661696c6564227d'),
	(142, 5, 2, 1, 1798191442985136, NULL, 'message.added', '\x0c3d032368e8948e725810c04d288d45', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a5b7b2274797065223a227468696e6b696e67222c227468696e6b696e67223a224c6f6f6b2069742075702e222c227369676e6174757265223a2263326c6e227d2c7b2274797065223a227365727665725f746f6f6c5f757365222c226964223a227331222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a227765625f7365617263685f746f6f6c5f726573756c74222c22746f6f6c5f7573655f6964223a227331222c22636f6e74656e74223a5b5d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2261222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2262222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d2c7b2274797065223a22746f6f6c5f757365222c226964223a2263222c226e616d65223a22666f726563617374222c22696e707574223a7b2263697479223a224f736c6f227d7d5d7d2c22666f726d6174223a22616e7468726f706963222c226d6f64656c223a226d656469756d222c227573616765223a7b22696e7075745f746f6b656e73223a31302c226f75747075745f746f6b656e73223a352c2263616368655f726561645f696e7075745f746f6b656e73223a39307d7d'),
	(143, 5, 3, 1, 1798191442985216, NULL, 'tool.requested', '\xee27bde027326842591cfa6bfa4c5896', '\x2f388bc576faefc8131a0cb2b8faf0a9', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a227331222c22617267756d656e7473223a7b2263697479223a224f736c6f227d2c226b696e64223a227365727665725f746f6f6c5f757365222c22686f73746564223a747275657d'),
	(144, 5, 4, 1, 1798191442985232, NULL, 'tool.requested', '\xac8418bd7a467cf0afce2b5e4cd81caa', '\xbe20a31b847fb05a0c867c9b63b3a873', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2261222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(145, 5, 5, 1, 1798191442985241, NULL, 'tool.requested', '\x4964a6f5ce862162e028954a43554104', '\xf4ebeff551eee5497d208b471545993c', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2262222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(146, 5, 6, 1, 1798191442985249, NULL, 'tool.requested', '\x4cbe434caf5c1899b25fc0147cff8656', '\xc7b53268fa31998f9ce2fd9bdf31dc9c', '\x017b226e616d65223a22666f726563617374222c226d657373616765223a322c22666f726d6174223a22616e7468726f706963222c226964223a2263222c22617267756d656e7473223a7b2263697479223a224f736c6f227d7d'),
	(147, 5, 7, 1, 1798191442985263, -5584177090977395989, 'tool.finished', '\x40416eab47386fc62fcb1130a4bdd588', '\x2f388bc576faefc8131a0cb2b8faf0a9', '\x017b22726566223a332c226e616d65223a22666f726563617374222c22737461747573223a22737563636565646564222c226964223a227331222c226d657373616765223a327d'),
	(153, 6, 2, 1, 1798191443031072, NULL, 'message.added', '\xba402062ab6a9dd380d71b129d5266f9', NULL, '\x017b226d657373616765223a7b2274797065223a22726561736f6e696e67222c226964223a2272735f31222c2273756d6d617279223a5b5d7d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(154, 6, 3, 1, 1798191443031189, NULL, 'message.added', '\x8dce5fe965126ba3b41886bd532fd511', NULL, '\x017b226d657373616765223a7b2274797065223a227765625f7365617263685f63616c6c222c226964223a2277735f31222c22737461747573223a22636f6d706c65746564227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(155, 6, 4, 1, 1798191443031211, NULL, 'tool.requested', '\xd957f61883f79442b5c52e33c49bbf95', '\x6d6f0cce33fdcc62ef632e54fb3773ec', '\x017b226e616d65223a227765625f736561726368222c226d657373616765223a332c22666f726d6174223a22726573706f6e736573222c226964223a2277735f31222c22617267756d656e7473223a7b7d2c226b696e64223a227765625f7365617263685f63616c6c222c22686f73746564223a747275657d'),
	(156, 6, 5, 1, 1798191443031228, NULL, 'tool.finished', '\xbc401170342a85fbfd3be160bad983dd', '\x6d6f0cce33fdcc62ef632e54fb3773ec', '\x017b22726566223a342c226e616d65223a227765625f736561726368222c22737461747573223a22737563636565646564222c226964223a2277735f31222c226d657373616765223a337d'),
	(157, 6, 6, 1, 1798191443031310, NULL, 'message.added', '\xba25d9bd7e1624bdd131019b36fdb8e4', NULL, '\x017b226d657373616765223a7b2274797065223a2266756e6374696f6e5f63616c6c222c2263616c6c5f6964223a226631222c226e616d65223a22747261636b222c22617267756d656e7473223a226e6f74204a534f4e227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765227d'),
	(158, 6, 7, 1, 1798191443031326, NULL, 'tool.requested', '\xeca620a67c8483e21a9a843ebb52ed3c', '\x188e9b370a1fc8d548ae5172eb31dd05', '\x017b226e616d65223a22747261636b222c226d657373616765223a362c22666f726d6174223a22726573706f6e736573222c226964223a226631222c22617267756d656e7473223a226e6f74204a534f4e227d'),
	(159, 6, 8, 1, 1798191443031348, NULL, 'message.added', '\x05f5faa5d722aa1708a4cb919744057e', NULL, '\x017b226d657373616765223a7b2274797065223a22637573746f6d5f746f6f6c5f63616c6c222c2263616c6c5f6964223a226632222c226e616d65223a227368656c6c222c22696e707574223a2264617465227d2c22666f726d6174223a22726573706f6e736573222c226d6f64656c223a226c61726765222c227573616765223a7b22696e7075745f746f6b656e73223a372c226f75747075745f746f6b656e73223a382c226f75747075745f746f6b656e735f64657461696c73223a7b22726561736f6e696e675f746f6b656e73223a337d7d7d'),
	(160, 6, 9, 1, 1798191443031368, 2047128593782576309, 'tool.requested', '\x2eae05edf68105fc0a61d90745905fcb', '\x64db82c3ee7dc791a6a602c2e1830b31', '\x017b226e616d65223a227368656c6c222c226d657373616765223a382c22666f726d6174223a22726573706f6e736573222c226964223a226632222c22617267756d656e7473223a2264617465222c226b696e64223a22637573746f6d5f746f6f6c5f63616c6c227d'),
	(165, 7, 2, 0, 1798191443071164, -5512175196743633398, 'message.added', '\x95fd33688df83000c43771a6b0dd55ba', NULL, '\x217b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a7b2224746c223a22737472222c2276223a2268616c6620612070616972205c5c75643833642c2061204e554c205c753030303020616e642061205c5c5c5c227d2c2273636f7265223a7b2224746c223a22666c6f6174222c2276223a226e616e227d7d7d'),
	(167, 8, 1, 0, 1798191443168717, 5015632237131311411, 'run.started', '\xb60f556fc7ccb16262bdbcaa4687efd6', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b22686f7374223a22686f7374222c22706964223a32303137377d'),
	(168, 8, 2, 0, 1798191443185455, 4637427692500510152, 'message.added', '\x7786b3fd51d51142edcd3108061b856c', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a2248656c6c6f3f227d7d'),
	(169, 8, 3, 0, 1798191443197931, -609847612967170989, 'run.failed', '\xb068732983f097a3ca041254b81d95d4', '\xacba25512100f80b56fc3ccd14c65be5', '\x017b2272756e223a312c226572726f72223a2254696d656f75744572726f723a20746865206d6f64656c20646964206e6f7420616e73776572222c2274726163656261636b223a2254726163656261636b20286d6f737420726563656e742063616c6c206c617374293a5c6e202046696c65205c227468726561642e70795c222c206c696e65203230312c20696e2072756e5c6e202020207969656c64205468726561642868616e646c65295c6e202046696c65205c2273746f72792e70795c222c206c696e65203233312c20696e205f6661696c65645f72756e5c6e2020202072616973652054696d656f75744572726f72285c22746865206d6f64656c20646964206e6f7420616e737765725c22295c6e54696d656f75744572726f723a20746865206d6f64656c20646964206e6f7420616e737765725c6e227d'),
	(181, 11, 1, 0, 1798191443318658, -5449842167626642578, 'value.set', '\xaad2a292067c885a13c3335b29d297ac', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a2277696e646f77222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(183, 11, 3, 0, 1798191443352965, -8334849403284891641, 'value.set', '\x980599ac58cb3b5a2f0afb88c0cef2f3', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c2276616c7565223a312c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(186, 12, 2, 0, 1798191443430283, -9209914128847791494, 'value.set', '\xb88c4f67ec5541d0698123227521be60', '\x4ed920e8735267ee484937f29ce1921c', '\x017b226b6579223a2273656174222c2276616c7565223a7b2273696465223a226169736c65222c2273636f7065223a22736861726564227d2c2263726561746564223a313739383139313434333430363231302c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(188, 12, 4, 0, 1798191443460192, -4787596072660661484, 'value.deleted', '\xfa3f36d912b8e869b5f0ce219639f140', '\xedafa6536b3f42e790a5f9dfaf42d396', '\x017b226b6579223a22676f6e65222c227468726561645f6964223a2276616c756573222c22757365725f6964223a227531227d'),
	(189, 10, 6, 0, 1798191443468269, 4846989622089763113, 'scope.registered', '\xfc65202bb29c7b5a4107286827e9575e', '\xa12a12bff758b72e1c4834ae656d1f2f', '\x017b22726566223a226d656d6f72793a2f2f636f6e766572736174696f6e222c2273636f7065223a22746872656164222c22616363657373223a22726561642d7772697465227d'),
	(190, 13, 1, 0, 1798191443483278, 2971623454107309575, 'value.set', '\x1ba1ffcb9aa1405711d2ee8757f49de4', '\x5365a21bbe21e5c810c1a841ba88f40f', '\x017b226b6579223a2272657475726e73222c2276616c7565223a2233302064617973227d'),
	(191, 14, 1, 0, 1798191443497010, 3249443370510264921, 'scope.registered', '\xcad3c2757570bffd7444ec75f4e8a489', '\x62edda4d810cb5506493c327175c5101', '\x017b22726566223a226d656d6f72793a2f2f706f6c6963696573222c2273636f7065223a22736861726564222c22616363657373223a2272656164222c226e616d65223a22706f6c6963696573227d'),
	(192, 11, 5, 0, 1798191443519292, 6879605159334119001, 'fact.added', '\xdadd793ce094812e308b74076ebaac2a', NULL, '\x017b2274657874223a2249206b65657020626565732e222c226d65746164617461223a7b2263617465676f7279223a22686f626279227d2c227468726561645f6964223a22737570706f7274227d'),
	(193, 11, 6, 0, 1798191443548008, -7156677835074675850, 'fact.updated', '\x0452fc06d2f29087534fd0560aa40930', NULL, '\x017b2266616374223a352c2274657874223a2249206b6565702062656573206f6e2074686520726f6f662e222c226d65746164617461223a7b226869766573223a327d2c226b6579223a22686f626279227d'),
	(205, 11, 18, 0, 1798191443728162, 5941800525043211619, 'fact.added', '\xaed2e785705b0a898132518c87f4c3de', NULL, '\x017b2274657874223a2249206f776e20612063616e6f652e222c22726f6c65223a2275736572227d'),
	(202, 11, 15, 0, 1798191443698394, -6431275731126191153, 'conflict.found', '\x3b61b5c755adb94b842fcfdb489c1ea3', NULL, '\x017b226f6c64223a31332c226e6577223a31342c226b696e64223a22616d626967756f7573222c22666f756e645f6279223a226b6579222c227175657374696f6e223a2257686963682069732072696768743a205c2249206c69766520696e204f736c6f2e5c22206f72205c2249206c69766520696e204c696d612e5c223f227d'),
	(203, 11, 16, 0, 1798191443723810, NULL, 'conflict.resolved', '\x6ea0ec920d13db5273daad5d1a7b66b1', NULL, '\x017b22636f6e666c696374223a31352c226b656570223a31347d'),
	(204, 11, 17, 0, 1798191443723857, 8710737888568279452, 'fact.superseded', '\xd81455b11b058610e502bc7069e08594', NULL, '\x017b2266616374223a31332c226279223a31347d'),
	(206, 11, 19, 0, 1798191443771801, 2902303229691082967, 'fact.deleted', '\xa3f6fc87f4407e57afed23f225938dbc', '\x5ab44e73cc99cd1a6ad34bc91b9e0e01', '\x017b2266616374223a31387d'),
	(208, 11, 21, 0, 1798191443907523, 5722409885568021778, 'events.erased', '\x49e947fa0d3c3ecfb0d2f8c4e298a9d1', NULL, '\x017b2276657273696f6e73223a5b32305d7d'),
	(207, 11, 20, 0, 1798191443780814, -7319104487734009912, 'event.erased', '\xf680968f148602933ab18b632d084edb', NULL, '\x017b7d'),
	(211, 15, 3, 0, 1798191443986304, -6129760005876321268, 'memory.recalled', '\x0af99de693d0a625000554b863141c7b', '\x2ed6b4c1ae9f8249477df9193d20e754', '\x017b226661637473223a5b7b226964223a2231312d31302d3936376364316338222c2276657273696f6e223a31307d2c7b226964223a2231312d31342d3539343039646333222c2276657273696f6e223a31347d5d7d'),
	(229, 19, 12, 0, 1798191444239401, NULL, 'langgraph.list', '\x82e8072743365923368cd3cc5f85a59d', NULL, '\x017b22706965636573223a5b5b302c315d2c31305d2c2262617365223a362c22726f6f74223a362c226465707468223a317d'),
	(230, 19, 13, 1, 1798191444257219, NULL, 'message.added', '\x43243208950e9ece3c227a70b8fc40a9', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f31222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f72756e2d2d30316132616338662d663066332d373335302d393164662d3264633932646265383636652d30222c22636c617373223a2241494d657373616765227d7d'),
	(231, 19, 14, 1, 1798191444257322, NULL, 'tool.requested', '\x2ce8a86381a407140d2790c6084650b1', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b226e616d65223a22726566756e64222c226d657373616765223a31332c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f31222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(232, 19, 15, 1, 1798191444257420, NULL, 'langgraph.checkpoint', '\xb901e4c18c574b661c48cd2766052750', '\xbc25fd80ce9eb61573b7e0c932fdb5f7', '\x017b226964223a2231663230303436632d613336652d363539632d383030312d616130353665613139383534222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3232313233302b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a332c226272616e63683a746f3a6d6f64656c223a332c225f5f70726567656c5f7461736b73223a337d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a327d7d2c22757064617465645f6368616e6e656c73223a5b225f5f70726567656c5f7461736b73222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a312c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a31327d2c225f5f70726567656c5f7461736b73223a7b227365726465223a5b226d73677061636b222c226b636452415a4f76624746755a3264795958426f4c6e52356347567a70464e6c626d5353705852766232787a6b59536b626d46745a615a795a575a31626d536b59584a6e6334476c62334a6b5a5849486f6d6c6b706d4e68624778664d6152306558426c71585276623278665932467362413d3d225d7d7d2c22706172656e74223a2231663230303436632d613265662d363362352d383030302d643836663536343034626464222c2273686f776e223a31327d'),
	(233, 19, 16, 1, 1798191444257447, 8808173908216345345, 'langgraph.latest', '\xbca9a3313c82b8d1140ce2250dc52c31', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d613336652d363539632d383030312d616130353665613139383534227d'),
	(240, 19, 23, 1, 1798191444333134, NULL, 'langgraph.list', '\xcaef58db784ef1529b10fc2dd9f69f3c', NULL, '\x017b22706965636573223a5b5b302c325d2c31395d2c2262617365223a31322c22726f6f74223a362c226465707468223a327d'),
	(241, 19, 24, 1, 1798191444339777, NULL, 'message.added', '\xf87d8490d9431feaea12c3d87e312e9c', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f31227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b32305d2c226578747261223a7b226e616d65223a22726566756e64222c226964223a226c635f32383537653162362d353435612d343665322d623364322d613664313361363136303338222c22636c617373223a22546f6f6c4d657373616765227d7d'),
	(242, 19, 25, 1, 1798191444339879, NULL, 'tool.answered', '\xf99155a3039f2b4c95ebd70dbf6bb4eb', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226d657373616765223a32342c226964223a2263616c6c5f31227d'),
	(243, 19, 26, 1, 1798191444339941, NULL, 'langgraph.checkpoint', '\x7c4b9296ab4c5e1e47cac24371239b00', '\x75e6dd580d2b36f1ea22a46c7912448f', '\x017b226964223a2231663230303436632d613435662d363839622d383030322d373137343638656534653862222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3332303032362b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a342c226272616e63683a746f3a6d6f64656c223a342c225f5f70726567656c5f7461736b73223a347d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a327d2c22746f6f6c73223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6d6f64656c222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a322c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a32337d2c225f5f70726567656c5f7461736b73223a7b226a736f6e223a5b5d7d2c226272616e63683a746f3a6d6f64656c223a7b7d7d2c22706172656e74223a2231663230303436632d613336652d363539632d383030312d616130353665613139383534222c2273686f776e223a32337d'),
	(244, 19, 27, 1, 1798191444339961, 8210078392427966840, 'langgraph.latest', '\x71fda6aa474195a0b0b244a82debad1d', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d613435662d363839622d383030322d373137343638656534653862227d'),
	(245, 19, 28, 1, 1798191444357416, NULL, 'langgraph.message', '\x431dc90bce5986f21f5ee2dc023b45fc', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c226578747261223a7b226964223a226c635f72756e2d2d30316132616338662d663137382d373432382d393930342d3861656366396663386335622d30222c22636c617373223a2241494d657373616765227d7d'),
	(246, 19, 29, 1, 1798191444357496, 7198407478505591241, 'langgraph.writes', '\x7008807ab1ba1b1c305de9f3a2d4e88d', '\x75e6dd580d2b36f1ea22a46c7912448f', '\x017b22636865636b706f696e74223a2231663230303436632d613435662d363839622d383030322d373137343638656534653862222c227461736b223a2265633932306361392d663063342d356636352d333864392d396535303332373962306566222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a32387d5d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206d6f64656c227d'),
	(247, 19, 30, 1, 1798191444376051, NULL, 'langgraph.list', '\xf05f0f57d3f60f54bd8320e7b6fe9785', NULL, '\x017b22706965636573223a5b5b302c335d2c32385d2c2262617365223a32332c22726f6f74223a362c226465707468223a337d'),
	(248, 19, 31, 2, 1798191444381148, NULL, 'message.added', '\x1fe012e915c02c96e2fc0c40f3cec364', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f72756e2d2d30316132616338662d663137382d373432382d393930342d3861656366396663386335622d30222c22636c617373223a2241494d657373616765227d7d'),
	(249, 19, 32, 2, 1798191444381268, NULL, 'langgraph.checkpoint', '\x18b23d3d9281d3b8cea6f870adb37f51', '\xcdc7b0c7cc54f80c4958c5c572cd6cd1', '\x017b226964223a2231663230303436632d613461382d366561652d383030332d356230316365306637396436222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3335303034392b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a352c226272616e63683a746f3a6d6f64656c223a352c225f5f70726567656c5f7461736b73223a347d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d2c226d6f64656c223a7b226272616e63683a746f3a6d6f64656c223a347d2c22746f6f6c73223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a332c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a33307d2c225f5f70726567656c5f7461736b73223a7b226a736f6e223a5b5d7d7d2c22706172656e74223a2231663230303436632d613435662d363839622d383030322d373137343638656534653862222c2273686f776e223a33307d'),
	(250, 19, 33, 2, 1798191444381300, -3436709516081317611, 'langgraph.latest', '\xb0b3bd3425ec13af64f8df0505358578', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d613461382d366561652d383030332d356230316365306637396436227d'),
	(251, 20, 1, 0, 1798191444417822, NULL, 'message.added', '\x0091f54b6b4ec673b8578674ad74deb5', NULL, '\x017b226d657373616765223a7b22726f6c65223a2273797374656d222c22636f6e74656e74223a2242652062726965662e227d2c22666f726d6174223a226f70656e6169227d'),
	(252, 20, 2, 0, 1798191444417893, NULL, 'message.added', '\xd932b28556b8806686d775dc26a30b70', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c22666f726d6174223a226f70656e6169227d'),
	(253, 20, 3, 0, 1798191444418258, 5365472828551248097, 'tulip.saved', '\xee17dfdb766fc6d316b293101587a53b', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x1128b52ffd609104d51000565e55205087d60143e318ca814d5acada43966451eb4466ec0840f591d8b2003233b3fb4f0049004900fbae96d71ebb6e27465c6bb0ca313f3a295d1968839c948fdb6bef37e7e2fbb78b9e94e880280a0ad4401408655791d0a4a12047e2a08a1a90a5499e94aca9173b19277f3d198c45fa2e4f99950801ccf8f3a433ab753d4f32ddce93eed67663eabdb93c09b7973cd960b7e4495fd71c8abde6c893af2b1df3817bac986e1720b33b687e6f8c21c11c33becdbc0a404eca5d6f59733c5e30ada1fa085ffb5d586c28a7cba37ae7a5d87e33dcde6ffd50db4b2db3f4717bd870c3f5a8fc2dc1b32270fd3cf9ad6944cf938cb77dccf2e4fe3ad8b0d3d79adee5b5d7fac8c7b60215091bfb17b98e99479e9472c0a01494c1388048109228010a5a200a0b05226040002801382004e549f9aaef090827a5be32fd6df6f55df5b256c00d9bbb973f6a9e94cbb8f9c804fc8dea856a574da8a1095208191a9a4086a4b0d418204282a8427a1248642c064238cb1a64904533314469a131b82f31c00f7b6b94c6858b6247d68c0422e1e66aad47d9696c71a1c9b528d5206582154d4927fab30bf34796436c19406f07feb94f7108747471af608488067c149421328907a1a9eb475714845843926e31a2152f14ffab4e7a5656a20435e5654dd44762861d4bcba37c1592a08eca3cad5881f618c5696afb9654d40a4a9ed8a36f9d0770b90f406792c04c18e32fc21a7953bb4951c8fb5705'),
	(258, 20, 8, 1, 1798191444473050, 82761371784503648, 'tool.finished', '\xdcbe5f7d14ea6d73ed7588cb00f28285', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f726566756e64222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a377d'),
	(209, 15, 1, 0, 1798191443938301, NULL, 'thread.assigned', '\xa18d5903696a80febcfcd2fe85389337', NULL, '\x017b22757365725f6964223a227531227d'),
	(210, 15, 2, 0, 1798191443938398, 6849247903616366204, 'message.added', '\x454531d6c55f39361233d5915a6ebca3', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22576865726520646f2049206c6976653f227d7d'),
	(218, 19, 1, 0, 1798191444149121, NULL, 'thread.assigned', '\xa1db250f5bbb3646de820393bd7a030f', NULL, '\x017b226167656e745f6964223a226772617068227d'),
	(219, 19, 2, 0, 1798191444149436, NULL, 'langgraph.message', '\xf777ac3c399b17faad2ec5c9125b387a', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c226578747261223a7b226964223a2234393034333730642d303938342d343436622d386631322d326336393830656335666134222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(220, 19, 3, 0, 1798191444149541, NULL, 'langgraph.checkpoint', '\x8b32e9c823b9cb9d123816b9c9f06d63', '\x0ed1d6f03fb25374d52b2b307ccb6620', '\x017b226964223a2231663230303436632d613261622d363964342d626666662d383338666235326565383939222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3134313438382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a327d5d7d7d7d7d7d'),
	(221, 19, 4, 0, 1798191444149560, 7219372756270012020, 'langgraph.latest', '\x88ee4700aa6f50c0f8cfa76c5fd07789', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d613261622d363964342d626666662d383338666235326565383939227d'),
	(222, 19, 5, 0, 1798191444179431, -5220832609897150479, 'langgraph.writes', '\x9cbc9ad6c218104c01e40bee9399b7d0', '\x0ed1d6f03fb25374d52b2b307ccb6620', '\x017b22636865636b706f696e74223a2231663230303436632d613261622d363964342d626666662d383338666235326565383939222c227461736b223a2238383438326536632d656161622d343131372d323236322d663562633166613731306366222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a327d5d7d5d2c5b312c226272616e63683a746f3a6d6f64656c222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(223, 19, 6, 0, 1798191444201219, NULL, 'langgraph.list', '\xc55316c298dba0166c1472de000b49a6', NULL, '\x017b22706965636573223a5b325d7d'),
	(224, 19, 7, 0, 1798191444202436, NULL, 'message.added', '\xce3e445e3e7a4f9d10a0323afb28a3e0', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a2234393034333730642d303938342d343436622d386631322d326336393830656335666134222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(225, 19, 8, 0, 1798191444202511, NULL, 'langgraph.checkpoint', '\xd18f8ae34f87b9ba357874acbc3f1160', '\x43701872d069da308f6c1b388532b271', '\x017b226964223a2231663230303436632d613265662d363362352d383030302d643836663536343034626464222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3136393136342b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226d65737361676573223a322c226272616e63683a746f3a6d6f64656c223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6d6f64656c222c226d65737361676573225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b7d2c226c735f696e746567726174696f6e223a226c616e67636861696e5f6372656174655f6167656e74227d7d2c226368616e6e656c73223a7b226d65737361676573223a7b226d65737361676573223a367d2c226272616e63683a746f3a6d6f64656c223a7b7d7d2c22706172656e74223a2231663230303436632d613261622d363964342d626666662d383338666235326565383939222c2273686f776e223a367d'),
	(226, 19, 9, 0, 1798191444202535, 941327732607720822, 'langgraph.latest', '\x11dc878c4fac785d6b352072ae57492a', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d613265662d363362352d383030302d643836663536343034626464227d'),
	(227, 19, 10, 0, 1798191444225788, NULL, 'langgraph.message', '\x1cb645bb6b76748b9616cee3b9b8b8ac', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f31222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c226578747261223a7b226964223a226c635f72756e2d2d30316132616338662d663066332d373335302d393164662d3264633932646265383636652d30222c22636c617373223a2241494d657373616765227d7d'),
	(228, 19, 11, 0, 1798191444226117, 2843178003095308738, 'langgraph.writes', '\xfdb99dcbee957b14af7611cd21d24914', '\x43701872d069da308f6c1b388532b271', '\x017b22636865636b706f696e74223a2231663230303436632d613265662d363362352d383030302d643836663536343034626464222c227461736b223a2261633931306463612d343736312d373838382d386236622d646162646536393735623033222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a31307d5d7d5d2c5b312c225f5f70726567656c5f7461736b73222c7b227365726465223a5b226d73677061636b222c22783145426b3639735957356e5a334a686347677564486c775a584f6b553256755a4a4b6c6447397662484f52684b52755957316c706e4a6c5a6e56755a4b5268636d647a67615676636d526c636765696157536d59324673624638787048523563475770644739766246396a59577873225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206d6f64656c227d'),
	(234, 19, 17, 1, 1798191444277417, NULL, 'tool.started', '\x103623bc9312831210ead3b321de10db', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226e616d65223a22726566756e64222c226964223a2263616c6c5f31227d'),
	(235, 19, 18, 1, 1798191444277474, 8584293706000395236, 'langgraph.call', '\xdb141607253ccaf5877a3d3012cfd725', '\x3c03ec59c4337f99873aaa13e9411ac6', '\x017b226b6579223a223733356465613164613061323232353030633037313239363837366632616362222c22726566223a31342c227461736b223a22746f6f6c733a61343466633765612d356239652d646435652d386466382d636163363263646639333436222c227374617465223a2273746172746564227d'),
	(236, 19, 19, 1, 1798191444288313, NULL, 'langgraph.message', '\x81d580dad0a55699c5b790d3a5b5a210', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f31227d2c226578747261223a7b226e616d65223a22726566756e64222c226964223a226c635f32383537653162362d353435612d343665322d623364322d613664313361363136303338222c22636c617373223a22546f6f6c4d657373616765227d7d'),
	(237, 19, 20, 1, 1798191444303181, NULL, 'tool.finished', '\xd27fcbcb644c5aa393926c3fa02648a3', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a31342c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f31222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a31377d'),
	(238, 19, 21, 1, 1798191444303264, 8197578971988924441, 'langgraph.call', '\x562d84016bbcd749092f16dcf80788b5', '\x3c03ec59c4337f99873aaa13e9411ac6', '\x017b226b6579223a223733356465613164613061323232353030633037313239363837366632616362222c22726566223a31342c227461736b223a22746f6f6c733a61343466633765612d356239652d646435652d386466382d636163363263646639333436222c227374617465223a2272657475726e6564222c2276616c7565223a7b226d657373616765223a31397d7d'),
	(239, 19, 22, 1, 1798191444323790, 438676343230565680, 'langgraph.writes', '\xe294e618d6f792e34de8e75cd094458a', '\xbc25fd80ce9eb61573b7e0c932fdb5f7', '\x017b22636865636b706f696e74223a2231663230303436632d613336652d363539632d383030312d616130353665613139383534222c227461736b223a2261343466633765612d356239652d646435652d386466382d636163363263646639333436222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a31397d5d7d5d2c5b312c226272616e63683a746f3a6d6f64656c222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f707573682c20303030303030303030302c2030303030303030303030227d'),
	(254, 20, 4, 1, 1798191444439193, NULL, 'message.added', '\x7d5782a3a2c211e47d95977dcb82dbd1', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a6e756c6c2c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f726566756e64222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c227573616765223a7b2270726f6d70745f746f6b656e73223a31302c22636f6d706c6574696f6e5f746f6b656e73223a32307d7d'),
	(255, 20, 5, 1, 1798191444439264, NULL, 'tool.requested', '\xef46f8064ff4692682d26c8f56592e36', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b226e616d65223a22726566756e64222c226d657373616765223a342c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f726566756e64222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(256, 20, 6, 1, 1798191444443826, NULL, 'tulip.saved', '\x562cf74539ec9a6b77a325841a018954', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b226368616e676573223a5b5b22736574222c5b22697465726174696f6e225d2c315d2c5b22736574222c5b22746f74616c5f746f6b656e735f75736564225d2c33305d2c5b22736574222c5b2270726f6d70745f746f6b656e735f75736564225d2c31305d2c5b22736574222c5b22636f6d706c6574696f6e5f746f6b656e735f75736564225d2c32305d2c5b22736574222c5b22757064617465645f6174225d2c22323032362d31322d32355430393a33373a32342e3432353739305a225d5d7d'),
	(257, 20, 7, 1, 1798191444443996, -7266698111445521023, 'tool.started', '\x9f9210e9001af3c63cd9a34190494243', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226e616d65223a22726566756e64222c226964223a2263616c6c5f726566756e64227d'),
	(259, 20, 9, 1, 1798191444521140, NULL, 'message.added', '\x1858a0b5f2f2b9e0efe1e420a2b9e4e8', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22636f6e74656e74223a22726566756e646564206f726465722037222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f726566756e64222c226e616d65223a22726566756e64227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b385d7d'),
	(260, 20, 10, 1, 1798191444521234, NULL, 'tool.answered', '\x011474393d9bcd403c6735be9b783ab8', '\xd0383e7caf1c2387085ce8f08c2b4427', '\x017b22726566223a352c226d657373616765223a392c226964223a2263616c6c5f726566756e64227d'),
	(261, 20, 11, 1, 1798191444521322, NULL, 'confidence.updated', '\xcdb872a7b8ea8eab814f4894897f670a', NULL, '\x017b2276616c7565223a302e31357d'),
	(262, 20, 12, 1, 1798191444521712, NULL, 'tulip.saved', '\x98e1518fe5bf81eb550d8c7b7a205c48', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x1128b52ffd601d03650d00a65a4d1f40475507737651aeb65f588dabb97573de51f4ab5cfbf7d3be420aaba200134200460043004f4f000020b7bc96ebd32161af0c2bbd81ddf664e816aa3b3b8c4d4af7d2e1bc0ed7b333e4a68149cdeda4b1ef63026e92d23e930e2737019f61d82d17a67bde0d01f169fc3cf75a4f6e1a410ce3d30949a22ce5181c8a25065b0881a50254118028429d3d825c5b86623f214a256b5996a53888452906cb62b7509b34b6ab173e4979277ba5b572a93993de6c4f588781100382ddb564d8f84d86d199f43d960ed7a7e620e59d0d3254a9231d7403c36efb295cfaf453c1ce1d236edb0a334e6a1dd7d43407b6d239ec1d07f6a7a639611d07929ab76b90dbc1e81a5c280a522c075150b1b1148673405e87b11002aac2bd67a4d1c0e3e7b5164579bb3dddb583ae193a939a1754da363e6d1503222c20304262989b3dab0ebbdb1082d53f5ceeb1d9f5a2ac08afb95c2383c1202e173049b01229b6810392e611cbbab0328209ab85811d036f2ca191a5010b1218f9006bc12304e205d600a00fa09a4bc1408f40d801010ea44a98025647d2e3c620533ec06c80cda9442778b5eab783518943d103'),
	(263, 20, 13, 1, 1798191444522035, 6122847531540333535, 'checkpoint.created', '\xf0c99ecbe76341bc296aca29511cd41e', '\xaa9ab05e264601e87800d75e75161a6c', '\x017b226e616d65223a226131326430363533343565643466333139336532643236663531363838316533227d'),
	(267, 20, 17, 2, 1798191444585699, -138794358647493244, 'tulip.deleted', '\xfe6ccac16315090ca12832fe1bc4f2f8', '\xeca2e37fcf2ebe7084890a48d6a0a3ae', '\x017b22636865636b706f696e74223a226131326430363533343565643466333139336532643236663531363838316533227d'),
	(268, 21, 1, 0, 1798191444622289, -6837719155745952236, 'message.added', '\xeccd49b933380a93b895915abd435fcd', NULL, '\x017b226d657373616765223a7b22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e222c22726f6c65223a2275736572227d2c22666f726d6174223a22726573706f6e736573227d'),
	(272, 21, 5, 1, 1798191444695326, -9145923673705241537, 'tool.finished', '\xa387249d41062730c42c2a14e92bfcb9', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f31222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a22726573706f6e736573222c227374617274223a347d'),
	(264, 20, 14, 2, 1798191444551413, NULL, 'message.added', '\x207db8121604440a07057e7acacce377', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c227573616765223a7b2270726f6d70745f746f6b656e73223a31302c22636f6d706c6574696f6e5f746f6b656e73223a32307d7d'),
	(265, 20, 15, 2, 1798191444557337, NULL, 'tulip.saved', '\x6d0f450bc9881a1e6a7372ba9d2ad32b', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b226368616e676573223a5b5b22736574222c5b22697465726174696f6e225d2c325d2c5b22736574222c5b22746f74616c5f746f6b656e735f75736564225d2c36305d2c5b22736574222c5b2270726f6d70745f746f6b656e735f75736564225d2c32305d2c5b22736574222c5b22636f6d706c6574696f6e5f746f6b656e735f75736564225d2c34305d2c5b2272656d6f7665222c5b226d65746164617461222c225f74756c69705f697465726174696f6e5f636865636b706f696e7473225d2c6e756c6c5d2c5b22736574222c5b22757064617465645f6174225d2c22323032362d31322d32355430393a33373a32342e3533303539345a225d5d2c22636865636b706f696e74223a223864386364346438383638333432373762366361366231323364323763376635227d'),
	(266, 20, 16, 2, 1798191444557379, -2987873439352409263, 'checkpoint.created', '\x1d7c61eae1e9c4ca41ebd7911d60fd87', '\x69d2d19145ae827474af44bd7d86a2fa', '\x017b226e616d65223a223864386364346438383638333432373762366361366231323364323763376635227d'),
	(269, 21, 2, 1, 1798191444657122, NULL, 'message.added', '\x02b68839313910bfdf0f5d0224653113', NULL, '\x017b226d657373616765223a7b22617267756d656e7473223a227b5c226f726465725c223a377d222c2263616c6c5f6964223a2263616c6c5f31222c226e616d65223a22726566756e64222c2274797065223a2266756e6374696f6e5f63616c6c222c226964223a2263616c6c5f31227d2c22666f726d6174223a22726573706f6e736573227d'),
	(270, 21, 3, 1, 1798191444657227, NULL, 'tool.requested', '\xb940c18a97a478ca9204bf2228aceec4', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b226e616d65223a22726566756e64222c226d657373616765223a322c22666f726d6174223a22726573706f6e736573222c226964223a2263616c6c5f31222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(271, 21, 4, 1, 1798191444657404, -3456190326041313043, 'tool.started', '\x65604724d5ae4b8fb4eba46bde6831cc', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226e616d65223a22726566756e64222c226964223a2263616c6c5f31227d'),
	(273, 21, 6, 1, 1798191444741540, NULL, 'message.added', '\xd6a6d5274cc15a0efcce75e7d1b68b95', NULL, '\x017b226d657373616765223a7b2263616c6c5f6964223a2263616c6c5f31222c226f7574707574223a22726566756e646564206f726465722037222c2274797065223a2266756e6374696f6e5f63616c6c5f6f7574707574227d2c22666f726d6174223a22726573706f6e736573222c227265706c61636573223a5b355d7d'),
	(274, 21, 7, 1, 1798191444741631, 541147030049988292, 'tool.answered', '\x8c9255268ec4936033dd52937fdfddf1', '\x1fc6c2248c4958663bee18879c6249e9', '\x017b22726566223a332c226d657373616765223a362c226964223a2263616c6c5f31227d'),
	(275, 21, 8, 2, 1798191444777020, -2951590020496766300, 'message.added', '\xe31d3613590d42591bd77b20bbed8ee2', NULL, '\x017b226d657373616765223a7b226964223a226d73675f54727565222c22636f6e74656e74223a5b7b22616e6e6f746174696f6e73223a5b5d2c2274657874223a22446f6e652e222c2274797065223a226f75747075745f74657874222c226c6f6770726f6273223a5b5d7d5d2c22726f6c65223a22617373697374616e74222c22737461747573223a22636f6d706c65746564222c2274797065223a226d657373616765227d2c22666f726d6174223a22726573706f6e736573227d'),
	(276, 22, 1, 0, 1798191444810117, -7964818883518874673, 'message.added', '\xe379b0e1b0b79ea135b4dd35534c2f2d', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506c6561736520726566756e64206f7264657220372e227d7d'),
	(277, 22, 2, 1, 1798191444841990, NULL, 'message.added', '\x555a36c8ec487fba788518b1a4232578', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22746f6f6c5f63616c6c73223a5b7b226964223a2263616c6c5f30222c2274797065223a2266756e6374696f6e222c2266756e6374696f6e223a7b226e616d65223a22726566756e64222c22617267756d656e7473223a227b5c226f726465725c223a20377d227d7d5d7d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a227363726970746564222c227573616765223a7b2270726f6d70745f746f6b656e73223a302c22636f6d706c6574696f6e5f746f6b656e73223a302c22746f74616c5f746f6b656e73223a307d7d'),
	(278, 22, 3, 1, 1798191444842055, NULL, 'tool.requested', '\x4d716d4da418479b9f4b95d911b50306', '\x33f575ea4947e840482b424b366978a6', '\x017b226e616d65223a22726566756e64222c226d657373616765223a322c22666f726d6174223a226f70656e6169222c226964223a2263616c6c5f30222c22617267756d656e7473223a7b226f72646572223a377d7d'),
	(279, 22, 4, 1, 1798191444842223, -8097369780316375589, 'tool.started', '\xdfc90a0a7dcaafdf5ae87dfa53574f0a', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226e616d65223a22726566756e64222c226964223a2263616c6c5f30227d'),
	(280, 22, 5, 1, 1798191444864981, -5969218986780174386, 'tool.finished', '\xe63cd2562f3bdbf51ce12b9317a0bdc6', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226e616d65223a22726566756e64222c22737461747573223a22737563636565646564222c226964223a2263616c6c5f30222c22726573756c74223a22726566756e646564206f726465722037222c22666f726d6174223a226f70656e6169222c227374617274223a347d'),
	(281, 22, 6, 1, 1798191444891032, NULL, 'message.added', '\xe5a6a21a17014d6118771fa6baf3d7a0', NULL, '\x017b226d657373616765223a7b22726f6c65223a22746f6f6c222c22746f6f6c5f63616c6c5f6964223a2263616c6c5f30222c22636f6e74656e74223a22726566756e646564206f726465722037227d2c22666f726d6174223a226f70656e6169222c227265706c61636573223a5b355d7d'),
	(282, 22, 7, 1, 1798191444891118, -5616781947216503864, 'tool.answered', '\xff08efb9a6d77564d5660f03bc0e82ae', '\x33f575ea4947e840482b424b366978a6', '\x017b22726566223a332c226d657373616765223a362c226964223a2263616c6c5f30227d'),
	(283, 22, 8, 2, 1798191444925573, -2653905143481992715, 'message.added', '\xd9e576b3fde8d2042ca08235e8d4e3d4', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22446f6e652e227d2c22666f726d6174223a226f70656e6169222c226d6f64656c223a227363726970746564222c227573616765223a7b2270726f6d70745f746f6b656e73223a302c22636f6d706c6574696f6e5f746f6b656e73223a302c22746f74616c5f746f6b656e73223a307d7d'),
	(284, 23, 1, 0, 1798191444949342, NULL, 'langgraph.message', '\xfc9ec612c86a3de27d6c5de7709d55aa', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22536869702069742e227d2c226578747261223a7b226964223a2231222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(285, 23, 2, 0, 1798191444949461, NULL, 'langgraph.checkpoint', '\x4056df704dc07df36098ed651fd692b6', '\x08aa36b58e6ab7b8ec2e20e03f0d14b2', '\x017b226964223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3933393536382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576c615735776458536b6333526c63502b6e634746795a5735306334433959323931626e526c636e4e6663326c75593256665a475673644746666332356863484e6f62335342705735766447567a6b674142225d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d5d7d7d7d7d7d'),
	(286, 23, 3, 0, 1798191444949477, -5962155290619010239, 'langgraph.latest', '\xb9fbbb771044513c4ac3695f20d8e77d', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133227d'),
	(287, 23, 4, 0, 1798191444973070, -31542409557843734, 'langgraph.writes', '\xad8320be37693af11a8edeee598fab59', '\x08aa36b58e6ab7b8ec2e20e03f0d14b2', '\x017b22636865636b706f696e74223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133222c227461736b223a2263313964336366662d333933372d353563632d616362332d373438643761613037343062222c22777269746573223a5b5b302c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a317d5d7d5d2c5b312c226272616e63683a746f3a6472616674222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(288, 23, 5, 0, 1798191444995373, NULL, 'langgraph.message', '\xb7ce53c54ce6d8ffd0ce7b93d5747a5c', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c226578747261223a7b226964223a226c635f63333736396633362d363537352d343134302d383531312d313336366563373535633362222c22636c617373223a2241494d657373616765227d7d'),
	(289, 23, 6, 0, 1798191444996748, NULL, 'langgraph.message', '\xb852c00f9d9198d670f1c4220c1106f4', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224e6f7465642e227d2c226578747261223a7b226964223a226c635f62636461346265342d666230302d343830382d616137322d643663303133613064373038222c22636c617373223a2241494d657373616765227d7d'),
	(290, 23, 7, 0, 1798191445005226, NULL, 'langgraph.value', '\xa099050a763c6ef585e99428372b08cf', '\x78564ce36bc0cf1e6f2601a771c3a566', '\x017b2276616c7565223a7b226a736f6e223a2241206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e20227d7d'),
	(291, 23, 8, 0, 1798191445005401, 8305419490922324316, 'langgraph.writes', '\x42597baa90ecced8e23fea7f815552ae', '\x90f796c2316f18fb23d3b28cbdd276e3', '\x017b22636865636b706f696e74223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439222c227461736b223a2234373063316530372d393639312d626533622d366565392d393865356132646331336366222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a357d5d7d5d2c5b312c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a367d5d7d5d2c5b322c22646f63756d656e74222c7b2276616c7565223a377d5d2c5b332c226e6f745f6a736f6e222c7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d5d2c5b342c226272616e63683a746f3a61736b222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206472616674227d'),
	(292, 23, 9, 0, 1798191445046228, NULL, 'langgraph.checkpoint', '\xd1869c80282825513bba7e0bdfc302d0', '\x90f796c2316f18fb23d3b28cbdd276e3', '\x017b226964223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3935313633322b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226e6f746573223a322c226272616e63683a746f3a6472616674223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6472616674222c226e6f746573225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576b62473976634b527a64475677414b647759584a6c626e527a674c316a62335675644756796331397a6157356a5a56396b5a5778305956397a626d4677633268766449476c626d39305a584f534151493d225d7d2c226368616e6e656c73223a7b226272616e63683a746f3a6472616674223a7b7d7d2c22706172656e74223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133227d'),
	(293, 23, 10, 0, 1798191445046271, -8668605663590214723, 'langgraph.latest', '\x88f1bb634d71885c83a02a8eeb1391f1', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439227d'),
	(324, 24, 19, 0, 1798191445226496, NULL, 'langgraph.latest', '\x2e30366a150f70daec89e637b31f697b', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d'),
	(294, 23, 11, 0, 1798191445089186, NULL, 'langgraph.checkpoint', '\xfc8b8e85944dda696623bed60ae083cc', '\xa275bcd61127e98a92f654bfb73d868a', '\x017b226964223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32352e3032393136362b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b22223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d7d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a357d5d7d2c226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d2c7b226d657373616765223a367d5d7d2c22646f63756d656e74223a7b2276616c7565223a377d2c226e6f745f6a736f6e223a7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d7d7d7d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(295, 23, 12, 0, 1798191445089238, -2166855021132331958, 'langgraph.latest', '\x209a013e9b567fef8a6baaa8020be2a1', '\x03065a9c2202ad24ebd5050c7a90fbf0', '\x017b226964223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(306, 24, 1, 0, 1798191445225704, NULL, 'langgraph.message', '\x21b112dca7b0b9e77fe1934f0fcf4d2e', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22536869702069742e227d2c226578747261223a7b226964223a2231222c22636c617373223a2248756d616e4d657373616765227d7d'),
	(307, 24, 2, 0, 1798191445225797, NULL, 'langgraph.checkpoint', '\x5923c280840389da043ad4f0c8121227', '\x08aa36b58e6ab7b8ec2e20e03f0d14b2', '\x017b226964223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3933393536382b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576c615735776458536b6333526c63502b6e634746795a5735306334433959323931626e526c636e4e6663326c75593256665a475673644746666332356863484e6f62335342705735766447567a6b674142225d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d5d7d7d7d7d7d'),
	(308, 24, 3, 0, 1798191445225819, NULL, 'langgraph.latest', '\x38ea8960c8379e8351e74c35383a22d8', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133227d'),
	(309, 24, 4, 0, 1798191445225941, NULL, 'langgraph.writes', '\xfe66f4acc7014704d0b4fd6f95cad5e3', '\x08aa36b58e6ab7b8ec2e20e03f0d14b2', '\x017b22636865636b706f696e74223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133222c227461736b223a2263313964336366662d333933372d353563632d616362332d373438643761613037343062222c22777269746573223a5b5b302c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a317d5d7d5d2c5b312c226272616e63683a746f3a6472616674222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(310, 24, 5, 0, 1798191445225964, NULL, 'langgraph.message', '\x5da4cef7b9329923a7fa6c42daac51ca', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c226578747261223a7b226964223a226c635f63333736396633362d363537352d343134302d383531312d313336366563373535633362222c22636c617373223a2241494d657373616765227d7d'),
	(311, 24, 6, 0, 1798191445225978, NULL, 'langgraph.message', '\xbdd04b4afd2477edd730397aec4e7689', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a224e6f7465642e227d2c226578747261223a7b226964223a226c635f62636461346265342d666230302d343830382d616137322d643663303133613064373038222c22636c617373223a2241494d657373616765227d7d'),
	(312, 24, 7, 0, 1798191445226014, NULL, 'langgraph.value', '\xd0b838a3423f27c2c8369ea856f85eef', '\x78564ce36bc0cf1e6f2601a771c3a566', '\x017b2276616c7565223a7b226a736f6e223a2241206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e2041206c617267652076616c75652e20227d7d'),
	(313, 24, 8, 0, 1798191445226052, NULL, 'langgraph.writes', '\x50fddc24f635962f6eaafefd538eabae', '\x90f796c2316f18fb23d3b28cbdd276e3', '\x017b22636865636b706f696e74223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439222c227461736b223a2234373063316530372d393639312d626533622d366565392d393865356132646331336366222c22777269746573223a5b5b302c226d65737361676573222c7b226974656d73223a5b7b226d657373616765223a357d5d7d5d2c5b312c226e6f746573222c7b226974656d73223a5b7b226d657373616765223a367d5d7d5d2c5b322c22646f63756d656e74222c7b2276616c7565223a377d5d2c5b332c226e6f745f6a736f6e222c7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d5d2c5b342c226272616e63683a746f3a61736b222c7b7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c206472616674227d'),
	(314, 24, 9, 0, 1798191445226111, NULL, 'langgraph.checkpoint', '\x73e234b19f90d0bb50fab94b6585025c', '\x90f796c2316f18fb23d3b28cbdd276e3', '\x017b226964223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32342e3935313633322b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226e6f746573223a322c226272616e63683a746f3a6472616674223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a6472616674222c226e6f746573225d7d7d2c226d65746164617461223a7b227365726465223a5b226d73677061636b222c22684b5a7a623356795932576b62473976634b527a64475677414b647759584a6c626e527a674c316a62335675644756796331397a6157356a5a56396b5a5778305956397a626d4677633268766449476c626d39305a584f534151493d225d7d2c226368616e6e656c73223a7b226272616e63683a746f3a6472616674223a7b7d7d2c22706172656e74223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133227d'),
	(315, 24, 10, 0, 1798191445226131, NULL, 'langgraph.latest', '\xa95a38151e6c46a8b14b18b5e35bce5b', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439227d'),
	(316, 24, 11, 0, 1798191445226227, NULL, 'langgraph.checkpoint', '\x211afc9015728803ec812a726cc9c64b', '\xa275bcd61127e98a92f654bfb73d868a', '\x017b226964223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32352e3032393136362b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a317d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d7d2c22757064617465645f6368616e6e656c73223a5b225f5f73746172745f5f225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a22696e707574222c2273746570223a2d312c22706172656e7473223a7b22223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d7d7d2c226368616e6e656c73223a7b225f5f73746172745f5f223a7b226669656c6473223a7b226d65737361676573223a7b226974656d73223a5b7b226d657373616765223a357d5d7d2c226e6f746573223a7b226974656d73223a5b7b226d657373616765223a317d2c7b226d657373616765223a367d5d7d2c22646f63756d656e74223a7b2276616c7565223a377d2c226e6f745f6a736f6e223a7b227365726465223a5b226d73677061636b222c226b736356415a4f6f5a4746305a5852706257576b5a4746305a5a504e422b3442483851434150383d225d7d7d7d7d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(317, 24, 12, 0, 1798191445226248, NULL, 'langgraph.latest', '\xea0b8e99ba5c3ff73845e87aeb152a61', '\x03065a9c2202ad24ebd5050c7a90fbf0', '\x017b226964223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(318, 24, 13, 0, 1798191445226273, NULL, 'langgraph.checkpoint', '\xe1f39c14abf85c0831695688f77bfd77', '\x8471b0ac591ef9bdbbf80a0afe7fc48d', '\x017b226964223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32352e3033383538362b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226272616e63683a746f3a617070726f7665223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a617070726f7665225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b22223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d7d7d2c226368616e6e656c73223a7b226272616e63683a746f3a617070726f7665223a7b7d7d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c22706172656e74223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432227d'),
	(319, 24, 14, 0, 1798191445226288, NULL, 'langgraph.latest', '\x1f77a15b0729dc1f9b9eccdee4ab1963', '\x03065a9c2202ad24ebd5050c7a90fbf0', '\x017b226964223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(320, 24, 15, 0, 1798191445226309, NULL, 'langgraph.writes', '\x99cbac2dbddfe353cded288c39c1763d', '\x8471b0ac591ef9bdbbf80a0afe7fc48d', '\x017b22636865636b706f696e74223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c227461736b223a2262313962336236322d663463372d313563302d623263362d666237633833353935353539222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b3253413359325977595451354e6a6c694d325a6a5a4751324e544930596d5177596d566d4f544d7a5a6a686c4d3639795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c2270617468223a227e5f5f70726567656c5f70756c6c2c20617070726f7665227d'),
	(321, 24, 16, 0, 1798191445226331, NULL, 'langgraph.list', '\xffc1556478a957a64e3c78ea899fc5e2', NULL, '\x017b22706965636573223a5b355d7d'),
	(322, 24, 17, 0, 1798191445226348, NULL, 'langgraph.transcript', '\x025900876c824c78452b3902598033b1', '\xad8cb6fdb5d2d925efdf74ae7a7a2e65', '\x017b226964223a2266633161386135312d363233642d343030662d613431382d633831323463323265656330222c226d65737361676573223a31362c226c656e677468223a317d'),
	(323, 24, 18, 0, 1798191445226423, NULL, 'langgraph.checkpoint', '\xaf640fb5c4c7b89a065dd8f95a673ebc', '\x2575518308e4bcb2900e5cd267edb9d7', '\x1128b52ffd602e02bd0e00861f5e25108f56076c485daf2f0a4cf1ef6f8243e268371ec1ed234cf4416a4fc9c30022020000701052004f005000fc3a29a54ab20252c8397b12afce183306f01a8ef11c018de306c30ee6c070cbb5f51c73e7577bd5f02b3ef127ad139ff8170f955c3dba074947ebc774b31a63ce821af4d673ba577c0d630e6ae73f944f01d272756fe455be521bc2aff091b69fe87275af9bae6e5377e243682fd1a4402865855797e1576a434be794964ba48f44d72a2d570cdf422d3d4c2d4fe26c4972c5f0abb4745e393e84566a5b21fc1451d492c555e446ee83f0ab455aca27be91a6cea294cec5c635272ea735bd20c69af530eeadc668a75b840ee1db8822c53a5bb257afdd7b277eb5534a1d5d357e246dbd7a4429c5f9324a175adbf6d336f735feb4a0937a7547f31ce7c8f630582fc698b358e3bcc578f74e3772016761a080c1412068000812161e15080849d410f16006070faaf0187888b572f54aec48a25a0ee1cb4792f553832f2f145df189ef2d9dd4a8673d5f92012200f944829cf50e10c40c79098ddebcd618f38d6530c6f686aecd380b2dee376508789d60a3806b2f30d9168fdae27535c05984a345f03291348d04d8b8b771b161bc8377c962079030563c6ba40eef793de06206e9398c8c644a0a'),
	(296, 23, 13, 0, 1798191445117176, NULL, 'langgraph.checkpoint', '\xfadbc78a0e391af2af47f5ecdbf2b8ec', '\x8471b0ac591ef9bdbbf80a0afe7fc48d', '\x017b226964223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c22626f6479223a7b226a736f6e223a7b2276223a342c227473223a22323032362d31322d32355430393a33373a32352e3033383538362b30303a3030222c226368616e6e656c5f76657273696f6e73223a7b225f5f73746172745f5f223a322c226272616e63683a746f3a617070726f7665223a327d2c2276657273696f6e735f7365656e223a7b225f5f696e7075745f5f223a7b7d2c225f5f73746172745f5f223a7b225f5f73746172745f5f223a317d7d2c22757064617465645f6368616e6e656c73223a5b226272616e63683a746f3a617070726f7665225d7d7d2c226d65746164617461223a7b226a736f6e223a7b22736f75726365223a226c6f6f70222c2273746570223a302c22706172656e7473223a7b22223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d7d7d2c226368616e6e656c73223a7b226272616e63683a746f3a617070726f7665223a7b7d7d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c22706172656e74223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432227d'),
	(297, 23, 14, 0, 1798191445117232, -5764548125047522593, 'langgraph.latest', '\xd8a1bb87ffd31c4157913461fda8d84a', '\x03065a9c2202ad24ebd5050c7a90fbf0', '\x017b226964223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(298, 23, 15, 0, 1798191445137691, -7601758033081417241, 'langgraph.writes', '\x342d1e8114301580d32f953cd959bf0d', '\x8471b0ac591ef9bdbbf80a0afe7fc48d', '\x017b22636865636b706f696e74223a2231663230303436632d616233392d366363622d383030302d663863623164353364623762222c227461736b223a2262313962336236322d663463372d313563302d623263362d666237633833353935353539222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b3253413359325977595451354e6a6c694d325a6a5a4751324e544930596d5177596d566d4f544d7a5a6a686c4d3639795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c2270617468223a227e5f5f70726567656c5f70756c6c2c20617070726f7665227d'),
	(299, 23, 16, 0, 1798191445168750, NULL, 'langgraph.list', '\xc70405d94f8dc56200b2beb382326728', NULL, '\x017b22706965636573223a5b355d7d'),
	(300, 23, 17, 0, 1798191445168823, NULL, 'langgraph.transcript', '\x9f85211895cc2f6c6087f109f3b80303', '\xad8cb6fdb5d2d925efdf74ae7a7a2e65', '\x017b226964223a2266633161386135312d363233642d343030662d613431382d633831323463323265656330222c226d65737361676573223a31362c226c656e677468223a317d'),
	(301, 23, 18, 1, 1798191445177041, NULL, 'message.added', '\x9057b847394cf59668a2542b5a351752', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f63333736396633362d363537352d343134302d383531312d313336366563373535633362222c22636c617373223a2241494d657373616765227d7d'),
	(302, 23, 19, 1, 1798191445177198, NULL, 'langgraph.checkpoint', '\x7730bace2832288dc5dbd2e448ade28a', '\x2575518308e4bcb2900e5cd267edb9d7', '\x1128b52ffd602e02bd0e00861f5e25108f56076c485daf2f0a4cf1ef6f8243e268371ec1ed234cf4416a4fc9c30022020000701052004f005000fc3a29a54ab20252c8397b12afce183306f01a8ef11c018de306c30ee6c070cbb5f51c73e7577bd5f02b3ef127ad139ff8170f955c3dba074947ebc774b31a63ce821af4d673ba577c0d630e6ae73f944f01d272756fe455be521bc2aff091b69fe87275af9bae6e5377e243682fd1a4402865855797e1576a434be794964ba48f44d72a2d570cdf422d3d4c2d4fe26c4972c5f0abb4745e393e84566a5b21fc1451d492c555e446ee83f0ab455aca27be91a6cea294cec5c635272ea735bd20c69af530eeadc668a75b840ee1db8822c53a5bb257afdd7b277eb5534a1d5d357e246dbd7a4429c5f9324a175adbf6d336f735feb4a0937a7547f31ce7c8f630582fc698b358e3bcc578f74e3772016761a080c1412068000812161e15080849d410f16006070faaf0187888b572f54aec48a25a0ee1cb4792f553832f2f145df189ef2d9dd4a8673d5f92012200f944829cf50e10c40c79098ddebcd618f38d6530c6f686aecd380b2dee376508789d60a3806b2f30d9168fdae27535c05984a345f03291348d04d8b8b771b161bc8377c962079030563c6ba40eef793de06206e9398c8c644a0a'),
	(303, 23, 20, 1, 1798191445177377, -1401643980307715262, 'langgraph.latest', '\x04a1b77ad54f20dd0b7e6a2ec419df56', '\x0b3e981c9954b5fce88803b4bc894d87', '\x017b226964223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263227d'),
	(304, 23, 21, 1, 1798191445188966, 2524197824084611048, 'langgraph.writes', '\xea0a66c91c1f6fab4127bbd4d5d5ca74', '\xa275bcd61127e98a92f654bfb73d868a', '\x017b22636865636b706f696e74223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c227461736b223a2230656635633733352d653636372d353033352d383266662d353933393639323063306461222c22777269746573223a5b5b302c226272616e63683a746f3a617070726f7665222c7b7d5d5d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(305, 23, 22, 1, 1798191445205205, 5716389416271658683, 'langgraph.writes', '\x70c16d228254bcd1a38c77fbaea183ca', '\x2575518308e4bcb2900e5cd267edb9d7', '\x017b22636865636b706f696e74223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263222c227461736b223a2236323832333030322d313237302d663537372d363535372d303539626536393634323835222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b3253413359325977595451354e6a6c694d325a6a5a4751324e544930596d5177596d566d4f544d7a5a6a686c4d3639795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c2061736b227d'),
	(338, 20, 22, 2, 1798191445412445, -3395828945315765610, 'tulip.deleted', '\xf61995760ba22a98933fc7df598a8aff', '\xa0d4090ff77b2b7d7924f5e9893b2f37', '\x017b22636865636b706f696e74223a2264656c65746564227d'),
	(339, 16, 3, 0, 1798191448271579, -4665929413868638456, 'thread.erased', '\xa0c383ac7a948949a2ea06c77e7da5f3', NULL, '\x017b7d'),
	(340, 12, 6, 0, 1798191448292914, 6755904321140491225, 'events.erased', '\x6fc269ca0ccb84708137f3121df94fe7', NULL, '\x017b2276657273696f6e73223a5b355d7d'),
	(214, 12, 5, 0, 1798191444021120, -8187465254099888805, 'event.erased', '\x62d5aaa6daabfcdce592dda97ac6fd07', NULL, '\x017b7d'),
	(325, 24, 20, 1, 1798191445226792, NULL, 'message.added', '\xaf9e22e5beb3a7f92418291a27ec1b43', NULL, '\x017b226d657373616765223a7b22726f6c65223a22617373697374616e74222c22636f6e74656e74223a22447261667465642e227d2c22666f726d6174223a226f70656e6169222c226578747261223a7b226964223a226c635f63333736396633362d363537352d343134302d383531312d313336366563373535633362222c22636c617373223a2241494d657373616765227d7d'),
	(326, 24, 21, 1, 1798191445226847, NULL, 'langgraph.writes', '\x6680c960258c54c96725166cbd0607e8', '\xa275bcd61127e98a92f654bfb73d868a', '\x017b22636865636b706f696e74223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c227461736b223a2230656635633733352d653636372d353033352d383266662d353933393639323063306461222c22777269746573223a5b5b302c226272616e63683a746f3a617070726f7665222c7b7d5d5d2c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835222c2270617468223a227e5f5f70726567656c5f70756c6c2c205f5f73746172745f5f227d'),
	(327, 24, 22, 1, 1798191445226871, 2327178778539461246, 'langgraph.writes', '\x8a4cee7ce40ab3110ead86a400228aed', '\x2575518308e4bcb2900e5cd267edb9d7', '\x017b22636865636b706f696e74223a2231663230303436632d616138362d366631662d383030312d346133366131396566363263222c227461736b223a2236323832333030322d313237302d663537372d363535372d303539626536393634323835222c22777269746573223a5b5b2d332c225f5f696e746572727570745f5f222c7b227365726465223a5b226d73677061636b222c226b63647241704f76624746755a3264795958426f4c6e52356347567a71556c7564475679636e567764494f6c646d467364575742714846315a584e306157397571464e6c626d51676158512f6f6d6c6b3253413359325977595451354e6a6c694d325a6a5a4751324e544930596d5177596d566d4f544d7a5a6a686c4d3639795a584e776232357a5a56397a5932686c62574841225d7d5d5d2c2270617468223a227e5f5f70726567656c5f70756c6c2c2061736b227d'),
	(328, 24, 23, 1, 1798191445245350, NULL, 'langgraph.hidden', '\x8077624f82fbd82e6368886c0e84dabd', '\xa275bcd61127e98a92f654bfb73d868a', '\x017b226964223a2231663230303436632d616232322d366361322d626666662d303533303366646265333432222c226e73223a2261736b3a36323832333030322d313237302d663537372d363535372d303539626536393634323835227d'),
	(329, 24, 24, 1, 1798191445245411, NULL, 'langgraph.hidden', '\xa914355a3c749302efe81cb4b033e693', '\x90f796c2316f18fb23d3b28cbdd276e3', '\x017b226964223a2231663230303436632d616136352d363834302d383030302d613035643165383238363439227d'),
	(330, 24, 25, 1, 1798191445245424, -6624727962480794812, 'langgraph.hidden', '\x7e3afa2e24166a5b972a20c9092e1533', '\x08aa36b58e6ab7b8ec2e20e03f0d14b2', '\x017b226964223a2231663230303436632d616134382d363036612d626666662d633536326539656364313133227d'),
	(331, 25, 1, 0, 1798191445262319, 5666979144434522020, 'value.set', '\x58ee60b2be461259d72a810d35fbdde0', '\x40b481731ac09f762d88bc6077780ae0', '\x017b226b6579223a226c616e6767726170682f75736572732f75312f6472696e6b222c2276616c7565223a7b2274657874223a22677265656e20746561227d7d'),
	(332, 21, 9, 2, 1798191445274158, 5866954421037201660, 'message.added', '\x66c6ee2041cc20778510e5b216c5746c', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22506f707065642e227d2c22666f726d6174223a22726573706f6e736573227d'),
	(333, 21, 10, 2, 1798191445289154, 1730240691034819807, 'messages.spliced', '\xa119dcf2a942657983bce45d99969bca', NULL, '\x017b22616374696f6e223a2268696465222c22726561736f6e223a22706f70706564222c2272656d6f7665223a5b5b392c392c66616c73655d5d7d'),
	(334, 20, 18, 2, 1798191445357911, NULL, 'tulip.saved', '\x4e6bfb452e8e0f5dd7ffa7cdb6c3fbc7', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b22636865636b706f696e74223a2264656c65746564227d'),
	(335, 20, 19, 2, 1798191445357949, -1071126370414431421, 'checkpoint.created', '\xe6ee37e3337a460985dba9b2013fe147', '\x240fa5e1c7fc8a294b1187a513862320', '\x017b226e616d65223a2264656c65746564227d'),
	(336, 20, 20, 2, 1798191445380823, NULL, 'tulip.saved', '\x6bfeeb50ca1434743fcb78362daa1488', '\x6a6b46521e000c1084dc8f9c1f32876a', '\x017b22636865636b706f696e74223a226e616d6564222c226d65746164617461223a7b227374616765223a2270616964227d7d'),
	(337, 20, 21, 2, 1798191445380861, 5494793218052590553, 'checkpoint.created', '\x5d44db1f541934485e37c1e722faf918', '\xf2b45d489dee0d0d74d39f304fa9a221', '\x017b226e616d65223a226e616d6564227d'),
	(341, 16, 4, 0, 1798191448405178, 1428305418576680238, 'message.added', '\xd81685dedb579aea300d39f61e5f745d', NULL, '\x017b226d657373616765223a7b22726f6c65223a2275736572222c22636f6e74656e74223a22412066726573682073746172742e227d7d'),
	(342, 17, 3, 0, 1798191448498261, -2742722698405552042, 'thread.erased', '\x418de1ed98b4942cc3ac5ee1f146e318', NULL, '\x017b7d'),
	(343, 18, 2, 0, 1798191448536263, 3078273824024211790, 'thread.erased', '\x03526e134ded2ddd44db107f70669510', NULL, '\x017b7d'),
	(344, 9, 7, 0, 1798191449217802, 231449026642592413, 'x.refunded', '\x44c0b77239aee9aeba7c38aff37abd66', NULL, '\x017b2263656e7473223a33307d');
INSERT INTO public.threadlog_keys VALUES
	(9, '\x1f5087db919ced5c123c7f507d3fcce8', '\xd267290260dab9d19160312fc0221d39', 1),
	(9, '\x47d8bd46877831ccd61c1cfac962cd41', '\xf0ba109e1ad41c97214867ae9086c417', 3),
	(9, '\x1d630127108f1feaf1f7beee59b66dd6', '\xb73c4231e6f7a3768c87ca6b267e003a', 4),
	(9, '\xff0139d07c592e9ae929bd63ee9f24bb', '\xdacf6c8f45e65111e0630393cdb40364', 5),
	(9, '\x47320987f9a49d5b00119b960f247a95', '\x1dcb547ee143de885bccb848f94ad5f3', 6);
INSERT INTO public.threadlog_meta VALUES
	('format_version', '1'),
	('log_id', 'c6f55311-d0d3-481a-9a89-4353084a3d27');
INSERT INTO public.threadlog_registers VALUES
	('facts-from/89445ea08b55421faa49919a5fd272e9/bb82030dbc2bcaba32a90bf2e207a84a', 1, '\x7531'),
	('facts-from/a18603086e5bdf9df88ccc9f5a083fed/bb82030dbc2bcaba32a90bf2e207a84a', 1, '\x7531'),
	('follower/relay', 3, '\x7b22706f736974696f6e223a3333382c22686f6c646572223a6e756c6c2c227365636f6e6473223a31302e302c22746f7069635f6964223a2262666435313230342d343661352d343362642d383335342d613534396333333736343566222c2274657874223a747275657d'),
	('follower/analytics.940a597a7fa8', 3, '\x7b22706f736974696f6e223a3334337d'),
	('follower/refunds.adfbe951d49c', 3, '\x7b22706f736974696f6e223a3334337d');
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
	(1, 'thread', 'pruned', 3, 0, '\x2381830f5bab6852107148215201a9bf', 1798191441359854, 1798191441397522, 'erased', NULL, NULL, 3, 3, NULL, NULL),
	(3, 'thread', 'support-fork', 135, 8, '\xce7d8965ba1f3b6a7f18c866377fc8ff', 1798191442855763, 1798191442920286, 'idle', 'helpdesk', 'u1', 133, 0, 2, '[[2,1,132]]'),
	(4, 'thread', 'support-fork-of-fork', 14, 2, '\xbd5300ea112b3c413ba73b3a12ee2298', 1798191442934695, 1798191442959280, 'idle', 'helpdesk', 'u1', 13, 0, 3, '[[2,1,12]]'),
	(15, 'thread', 'recall', 3, 0, '\x0af99de693d0a625000554b863141c7b', 1798191443938301, 1798191443986304, 'idle', NULL, 'u1', 1, 0, NULL, NULL),
	(5, 'thread', 'anthropic', 11, 1, '\x856aba0a13ba4550c5b0a90c5627187f', 1798191442978196, 1798191443007038, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(6, 'thread', 'responses', 12, 1, '\x6c4def64b0d719dc5bacf26e57104f2c', 1798191443019279, 1798191443048544, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(7, 'thread', 'awkward / ünïcode 🙂', 3, 0, '\x52d57ce2a0a831a734ae954c4f637e6a', 1798191443058296, 1798191443082670, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(8, 'thread', 'failed', 3, 0, '\xb068732983f097a3ca041254b81d95d4', 1798191443168717, 1798191443197931, 'failed', NULL, NULL, 1, 0, NULL, NULL),
	(23, 'thread', 'langgraph-paused', 22, 1, '\x70c16d228254bcd1a38c77fbaea183ca', 1798191444949342, 1798191445205205, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(24, 'thread', 'langgraph-pruned', 25, 1, '\x7e3afa2e24166a5b972a20c9092e1533', 1798191445225704, 1798191445245424, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(25, 'shared', 'langgraph', 1, 0, '\x58ee60b2be461259d72a810d35fbdde0', 1798191445262319, 1798191445262319, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(19, 'thread', 'langgraph', 33, 2, '\xb0b3bd3425ec13af64f8df0505358578', 1798191444149121, 1798191444381300, 'idle', 'graph', NULL, 1, 0, NULL, NULL),
	(10, 'thread', 'values', 6, 0, '\xfc65202bb29c7b5a4107286827e9575e', 1798191443264872, 1798191443468269, 'idle', NULL, 'u1', 1, 0, NULL, NULL),
	(13, 'shared', 'policies', 1, 0, '\x1ba1ffcb9aa1405711d2ee8757f49de4', 1798191443483278, 1798191443483278, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(14, 'shared', 'refs', 1, 0, '\xcad3c2757570bffd7444ec75f4e8a489', 1798191443497010, 1798191443497010, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(21, 'thread', 'openai-agents', 10, 2, '\xa119dcf2a942657983bce45d99969bca', 1798191444622289, 1798191445289154, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(20, 'thread', 'tulip', 22, 2, '\xf61995760ba22a98933fc7df598a8aff', 1798191444417822, 1798191445412445, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(2, 'thread', 'support', 132, 8, '\x527a856f77ceee09fc9881102e58bc8a', 1798191441434078, 1798191442848077, 'finished', 'helpdesk', 'u1', 1, 0, NULL, NULL),
	(12, 'shared', 'default', 6, 0, '\x6fc269ca0ccb84708137f3121df94fe7', 1798191443406210, 1798191448292914, 'idle', NULL, NULL, 1, 6, NULL, NULL),
	(16, 'thread', 'erased', 4, 0, '\xd81685dedb579aea300d39f61e5f745d', 1798191443999811, 1798191448405178, 'idle', NULL, NULL, 3, 3, NULL, NULL),
	(11, 'user', 'u1', 21, 0, '\x49e947fa0d3c3ecfb0d2f8c4e298a9d1', 1798191443318658, 1798191443907523, 'idle', NULL, NULL, 1, 21, NULL, NULL),
	(17, 'thread', 'leaver', 3, 0, '\x418de1ed98b4942cc3ac5ee1f146e318', 1798191444037121, 1798191448498261, 'erased', NULL, NULL, 3, 3, NULL, NULL),
	(18, 'user', 'u2', 2, 0, '\x03526e134ded2ddd44db107f70669510', 1798191444073129, 1798191448536263, 'erased', NULL, NULL, 2, 2, NULL, NULL),
	(9, 'thread', 'keyed', 7, 0, '\x44c0b77239aee9aeba7c38aff37abd66', 1798191443213131, 1798191449217802, 'idle', NULL, NULL, 1, 0, NULL, NULL),
	(22, 'thread', 'toolnexus', 8, 2, '\xd9e576b3fde8d2042ca08235e8d4e3d4', 1798191444810117, 1798191444925573, 'idle', NULL, NULL, 1, 0, NULL, NULL);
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
