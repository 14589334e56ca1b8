import pytest

from threadlog.engine.stores.addresses import without_passwords


@pytest.mark.parametrize(
    ("address", "masked"),
    [
        ("postgresql://me:hunter2@host/db", "postgresql://me:***@host/db"),
        ("postgresql://me:a@b/c hunter2@host/db", "postgresql://me:***@host/db"),
        ("postgresql://me:***hunter2@host/db", "postgresql://me:***@host/db"),
        ("postgresql://me@tenant:hunter2@host/db", "postgresql://me@tenant:***@host/db"),
        ("postgresql://me@host:5432/db", "postgresql://me@host:5432/db"),
        ("redis://:hunter2@host", "redis://:***@host"),
        ("rediss://hunter2@host:6379", "rediss://***@host:6379"),
        ("postgresql://host/db?password=a hunter2&x=1", "postgresql://host/db?password=***&x=1"),
        ("postgresql://host:1/db?sslpassword=a@hunter2", "postgresql://host:1/db?sslpassword=***"),
        (r"host=host password = 'a\' hunter2' port=1", "host=host password = *** port=1"),
    ],
)
def test_a_password_is_masked_and_the_rest_of_a_message_stays(address, masked):
    assert without_passwords(address) == masked
    message = f"cannot use {masked}: it is down"
    assert without_passwords(message) == message


def test_an_at_sign_after_a_masked_address_hides_nothing():
    message = 'cannot use postgresql://me:***@host/db: role "me@work" does not exist'
    assert without_passwords(message) == message
