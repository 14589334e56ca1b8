"""Kafka as someone sees it who imports nothing of threadlog's."""

import json
from contextlib import closing

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer, TopicPartition
from kafka.errors import BrokerResponseError


def records(brokers, topic):
    with closing(KafkaConsumer(bootstrap_servers=brokers, fetch_max_wait_ms=50)) as consumer:
        partitions = [TopicPartition(topic, each) for each in consumer.partitions_for_topic(topic)]
        consumer.assign(partitions)
        consumer.seek_to_beginning()
        ends, found = consumer.end_offsets(partitions), []
        while any(consumer.position(partition) < end for partition, end in ends.items()):
            found += [record for batch in consumer.poll(200).values() for record in batch]
        return found


def events(brokers, topic):
    """By position, without the copies that a relay may send after a failure."""
    found = map(json.loads, {record.value for record in records(brokers, topic)})
    return sorted(found, key=lambda event: event["position"])


def send(brokers, topic, *keys_and_values):
    with closing(KafkaProducer(bootstrap_servers=brokers)) as producer:
        for key, value in keys_and_values:
            producer.send(topic, value, key).get(60)


def admin(brokers):
    return closing(KafkaAdminClient(bootstrap_servers=brokers))


def create(brokers, topic, limit):
    with admin(brokers) as client:
        wanted = {"num_partitions": 1, "configs": {"max.message.bytes": str(limit)}}
        client.create_topics({topic: wanted}, wait_for_metadata=True)


def shares(brokers, group):
    """The number of partitions that each member of a settled group has."""
    with admin(brokers) as client:
        try:
            found = client.describe_groups([group])[group]
        except BrokerResponseError:  # A new broker has no coordinator yet.
            return []
    if found["group_state"] != "Stable":
        return []
    assignments = (
        member["member_assignment"]["assigned_partitions"] for member in found["members"]
    )
    return [sum(len(topic["partitions"]) for topic in each) for each in assignments]
