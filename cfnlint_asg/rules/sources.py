"""Where the rules' sources live."""

TEMPLATE_REFERENCE = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/"
USER_GUIDE = "https://docs.aws.amazon.com/autoscaling/ec2/userguide/"

UPDATE_POLICY_PAGE = TEMPLATE_REFERENCE + "aws-attribute-updatepolicy.html"
ROLLING_UPDATE_PAGE = UPDATE_POLICY_PAGE + "#cfn-attributes-updatepolicy-rollingupdate"
INSTANCE_REFRESH_PAGE = UPDATE_POLICY_PAGE + "#cfn-attributes-updatepolicy-instancerefresh"
REPLACING_UPDATE_PAGE = UPDATE_POLICY_PAGE + "#cfn-attributes-updatepolicy-replacingupdate"
CREATION_POLICY_PAGE = TEMPLATE_REFERENCE + "aws-attribute-creationpolicy.html"
GROUP_PAGE = TEMPLATE_REFERENCE + "aws-resource-autoscaling-autoscalinggroup.html"
SCHEDULED_ACTION_PAGE = TEMPLATE_REFERENCE + "aws-resource-autoscaling-scheduledaction.html"
TEMPLATE_SPECIFICATION_PAGE = (
    TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-launchtemplatespecification.html"
)
SIGNAL_PAGE = TEMPLATE_REFERENCE + "cfn-signal.html"

LOST_CAPACITY_REPORT = "https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/467"
