-- A database of its own, so that a BI tool can be let in without reaching any message.
CREATE DATABASE analytics;
