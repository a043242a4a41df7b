from cfnlint_asg.cloudformation.structured_message import StructuredMessageKind
from cfnlint_asg.render import drift_sentences
from cfnlint_asg.render.plan import message_texts


def test_every_kind_of_message_has_a_text():
    kinds = {kind for family in StructuredMessageKind.__subclasses__() for kind in family}
    assert kinds == {*message_texts.format_message.wording, *drift_sentences.words.wording}
